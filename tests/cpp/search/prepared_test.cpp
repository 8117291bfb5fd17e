#include "search/maps.h"

namespace mazelab {
namespace {

bool isPrepared(const Solution& solution) { return !solution.extras["prepared"].isNull(); }

Value changeOf(Point point, int value) { return Value::list().push(toValue(point).push(value)); }

void expectBestWays(MazePuzzle& puzzle, const Maze& maze, Moves moves, Random& random, int queries) {
  const Point from = randomFloor(random, maze);
  const Grid<Cost> costs = referenceCosts(maze, from, moves);
  for (; queries > 0; --queries) {
    const Point to = randomFloor(random, maze);
    const Solution solution = puzzle.solve(optionsFor(moves, from).set("to", toValue(to)), nullptr);
    ASSERT_TRUE(isBestWay(solution.outcome, maze, moves, from, std::span(&to, 1), costs[to]))
        << (isPrepared(solution) ? "prepared" : "unprepared");
  }
}

TEST(Prepared, AgreesWithUnpreparedAndTheReferenceBeforeAndAfterEdits) {
  Random random(4);
  for (int round = 0; round < 150; ++round) {
    Maze maze = randomMaze(random);
    MazePuzzle puzzle(maze);
    const Moves moves = allMoves[round % 3];
    for (int edits = 0; edits < 3; ++edits) {
      ASSERT_NO_FATAL_FAILURE(expectBestWays(puzzle, maze, moves, random, 3)) << round;
      puzzle.prepare(optionsFor(moves, {}));
      const Point floor = randomFloor(random, maze);
      ASSERT_EQ(puzzle.preparedWay(floor, floor, moves, true) == nullptr, puzzle.hasCosts());
      ASSERT_NO_FATAL_FAILURE(expectBestWays(puzzle, maze, moves, random, 25)) << round;
      for (int changes = random.between(1, 12); changes > 0; --changes) {
        const Point point = maze.cells.pointOf(random.below(maze.cells.size()));
        if (point == floor) continue;
        maze.cells[point] = random.below(40) == 0 ? 7 : random.below(2);
        puzzle.edit(changeOf(point, maze.cells[point]));
      }
    }
  }
}

// Scattered walls leave a core too dense to contract, which is crossed with landmarks.
TEST(Prepared, IsExactOnALargeMapOfScatteredWalls) {
  Random random(5);
  Maze maze{{ByteGrid(Extent(280, 260))}};
  maze.cells.forEachPoint(
      [&](Point point) { maze.cells[point] = point.x == 250 || random.below(7) == 0 ? 0 : 1; });
  MazePuzzle puzzle(maze);
  for (const Moves moves : allMoves) {
    puzzle.prepare(optionsFor(moves, {}));
    expectBestWays(puzzle, maze, moves, random, 250);
  }
}

TEST(Prepared, ComesUnaskedAfterManyQueriesButNeverChangesTheMarkedPath) {
  Random random(6);
  Maze maze{{ByteGrid(Extent(64, 64)), Point{0, 0}, {{63, 63}}}};
  maze.cells.forEachPoint(
      [&](Point point) { maze.cells[point] = point.y % 63 != 0 && random.below(9) == 0 ? 0 : 1; });
  MazePuzzle puzzle(maze);
  const Outcome marked = puzzle.solve(Value(), nullptr).outcome;
  const auto ask = [&] {
    return puzzle.solve(Value().set("from", toValue(randomFloor(random, maze))), nullptr);
  };
  int queries = 0;
  while (queries < 1000 && !isPrepared(ask())) ++queries;
  EXPECT_GT(queries, 5);
  EXPECT_LT(queries, 1000);
  EXPECT_EQ(puzzle.solve(Value(), nullptr).outcome.path, marked.path);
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
    MazePuzzle puzzle(maze);
    const Moves moves = allMoves[round % 3];
    const Point from = randomFloor(random, maze);
    const Grid<Cost> costs = referenceCosts(maze, from, moves);
    for (int query = 0; query < 8; ++query) {
      const Point to = randomFloor(random, maze);
      const Outcome outcome = puzzle.solve(optionsFor(moves, from).set("to", toValue(to)), nullptr).outcome;
      ASSERT_EQ(outcome.cost, costs[to]);
      ASSERT_TRUE(outcome.found() || outcome.expanded == 0);
    }
  }
}

}  // namespace
}  // namespace mazelab
