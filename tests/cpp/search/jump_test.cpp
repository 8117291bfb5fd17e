#include <gmock/gmock.h>

#include "kinds/hill/hill.h"
#include "search/maps.h"

namespace mazelab {
namespace {

TEST(BitRows, EveryLaneHoldsTheGridInsideABorderOfZeros) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Maze maze = randomMaze(random, 9);
    const BitRows open(maze.cells, 0xFF);
    Extent(maze.cells.width() + 2, maze.cells.height() + 2).forEachPoint([&](Point padded) {
      const Point point = padded - Point{1, 1};
      for (Direction direction = 0; direction < straightDirections; ++direction) {
        int run = 0;
        for (Point at = point; maze.cells.valueOr(at, 0) != 0; at = at + compass[direction]) ++run;
        const BitRows::Lane& lane = open.towards(direction);
        ASSERT_EQ(lane.runFrom(lane.indexOf(point)), run);
      }
    });
  }
}

TEST(JumpPoints, FindTheBestWayToTheNearestGoal) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    Maze maze = randomMaze(random);
    for (auto goals = 1 + random.below(round % 10 == 0 ? 90 : 4); goals > 0; --goals) {
      maze.goals.push_back(randomFloor(random, maze));
    }
    const MazePuzzle puzzle(maze);
    Searcher searcher(puzzle);
    for (const Moves moves : allMoves) {
      const Point from = randomFloor(random, maze);
      const Grid<Cost> costs = referenceCosts(maze, from, moves);
      Request request{.moves = moves, .from = from, .algorithm = Algorithm::jps};
      request.tieBreak = static_cast<TieBreak>(random.below(3));
      if (random.below(4) == 0) request.heuristic = Heuristic::none;
      Cost best = noCost;
      for (const Point goal : maze.goals) best = std::min(best, costs[goal]);
      ASSERT_TRUE(isBestWay(searcher.solve(request), maze, moves, from, maze.goals, best));
      for (int query = 0; query < 6; ++query) {
        const Point to = randomFloor(random, maze);
        request.to = to;
        ASSERT_TRUE(isBestWay(searcher.solve(request), maze, moves, from, std::span(&to, 1), costs[to]))
            << round;
      }
    }
  }
}

TEST(JumpPoints, CrossAnOpenFieldInThreeExpansions) {
  MazePuzzle puzzle(Maze{{ByteGrid(Extent(200, 90), Maze::floor), Point{0, 0}, {{199, 89}}}});
  const Result result = Searcher(puzzle).solve({.moves = Moves::eight, .algorithm = Algorithm::jps});
  EXPECT_EQ(result.expanded, 3);
  EXPECT_EQ(result.path.size(), 200);
}

TEST(JumpPoints, AreRefusedWithTheReason) {
  const auto expectRefusal = [](const Puzzle& puzzle, const char* reason) {
    EXPECT_THAT([&] { Searcher(puzzle).solve({.algorithm = Algorithm::jps}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(reason)));
  };
  const MarkedGrid twos{ByteGrid(Extent(3, 1), 2), Point{0, 0}, {{2, 0}}};
  const MarkedGrid ones{ByteGrid(Extent(3, 1), 1), Point{0, 0}, {{2, 0}}};
  expectRefusal(MazePuzzle(Maze{twos}), "costs differ");
  expectRefusal(MazePuzzle(Maze{ones, ByteGrid(ones.cells, 0)}), "thin");
  expectRefusal(HillPuzzle(Hill{ones}), "a hill has none");
}

}  // namespace
}  // namespace mazelab
