#include "mazelab/searcher.h"
#include "search/maps.h"

namespace mazelab {
namespace {

void expectBestWays(Searcher& searcher, const Maze& maze, Moves moves, Random& random, int queries,
                    bool isPrepared) {
  const Point from = randomFloor(random, maze);
  const Grid<Cost> costs = referenceCosts(maze, from, moves);
  for (; queries > 0; --queries) {
    const Point to = randomFloor(random, maze);
    const Result& result = searcher.solve({.moves = moves, .from = from, .to = to});
    ASSERT_EQ(result.isPrepared, isPrepared);
    ASSERT_TRUE(isBestWay(result, maze, moves, from, std::span(&to, 1), costs[to]));
  }
}

TEST(Prepared, AgreesWithUnpreparedAndTheReferenceBeforeAndAfterEdits) {
  Random random(4);
  for (int round = 0; round < 90; ++round) {
    Maze maze = randomMaze(random);
    MazePuzzle puzzle(maze);
    Searcher searcher(puzzle);
    const Moves moves = allMoves[round % allMoves.size()];
    ASSERT_NO_FATAL_FAILURE(expectBestWays(searcher, maze, moves, random, 5, false)) << round;
    for (int edits = 0; edits < 3; ++edits) {
      searcher.prepare({.moves = moves});
      ASSERT_NO_FATAL_FAILURE(expectBestWays(searcher, maze, moves, random, 25, true)) << round;
      const Point floor = randomFloor(random, maze);
      for (int changes = random.between(1, 12); changes > 0; --changes) {
        const Point point = maze.cells.pointOf(random.below(maze.cells.size()));
        if (point == floor) continue;
        maze.cells[point] = random.below(80) == 0 ? 7 : random.below(2);
        puzzle.edit(std::array{Puzzle::Change{point, maze.cells[point]}});
      }
    }
  }
}

TEST(Prepared, StaysSoThroughADoor) {
  Random random(3);
  Maze maze{{ByteGrid(Extent(41, 41))}};
  maze.cells.forEachPoint(
      [&](Point point) { maze.cells[point] = point.x % 10 == 5 && point.y % 8 != 0 ? 0 : 1; });
  MazePuzzle puzzle(maze);
  Searcher searcher(puzzle);
  searcher.prepare({});
  for (int frame = 0; frame < 6; ++frame) {
    const Point door{15, 16};
    puzzle.edit(std::array{Puzzle::Change{door, maze.cells[door] ^= 1}});
    ASSERT_NO_FATAL_FAILURE(expectBestWays(searcher, maze, Moves::four, random, 25, true));
  }
}

// Scattered walls leave a core too dense to contract, which is crossed with landmarks.
TEST(Prepared, IsExactOnALargeMapOfScatteredWalls) {
  Random random(5);
  Maze maze{{ByteGrid(Extent(280, 260))}};
  maze.cells.forEachPoint(
      [&](Point point) { maze.cells[point] = point.x == 250 || random.below(7) == 0 ? 0 : 1; });
  const MazePuzzle puzzle(maze);
  Searcher searcher(puzzle);
  searcher.prepare({.moves = Moves::eight});
  expectBestWays(searcher, maze, Moves::eight, random, 250, true);
}

TEST(Prepared, ComesUnaskedAfterManyQueriesButNeverChangesTheMarkedPath) {
  Random random(6);
  Maze maze{{ByteGrid(Extent(64, 64)), Point{0, 0}, {{63, 63}}}};
  maze.cells.forEachPoint(
      [&](Point point) { maze.cells[point] = point.y % 63 != 0 && random.below(9) == 0 ? 0 : 1; });
  const MazePuzzle puzzle(maze);
  Searcher searcher(puzzle);
  const std::vector<Place> marked = searcher.solve({}).path;
  int queries = 0;
  while (queries < 1000 && !searcher.solve({.from = randomFloor(random, maze)}).isPrepared) ++queries;
  EXPECT_GT(queries, 5);
  EXPECT_LT(queries, 1000);
  EXPECT_EQ(searcher.solve({}).path, marked);
}

TEST(Regions, SpareTheSearchExactlyWhereThereIsNoWay) {
  Random random(7);
  for (int round = 0; round < 150; ++round) {
    Maze maze = randomMaze(random, round % 2 == 0 ? 1 : 9);
    if (round % 3 == 0) {
      maze.sides = ByteGrid(maze.cells, 0);
      maze.sides.forEachPoint(
          [&](Point point) { maze.sides[point] = random.chance(0.5) ? random.below(4) : 0; });
    }
    const MazePuzzle puzzle(maze);
    Searcher searcher(puzzle);
    const Moves moves = allMoves[round % 3];
    const Point from = randomFloor(random, maze);
    const Grid<Cost> costs = referenceCosts(maze, from, moves);
    for (int query = 0; query < 6; ++query) {
      const Point to = randomFloor(random, maze);
      const Result& result = searcher.solve({.moves = moves, .from = from, .to = to});
      ASSERT_EQ(result.found(), costs[to] != noCost);
      ASSERT_TRUE(result.found() || result.expanded == 0);
    }
  }
}

}  // namespace
}  // namespace mazelab
