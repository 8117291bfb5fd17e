#include "puzzles/maze.h"

#include "grid/grid_space.h"
#include "grid/jump_space.h"

namespace mazelab {
namespace {

void closeSides(Exits& exits, const ByteGrid& sides) {
  const auto close = [&](Point room, Direction direction) {
    const Point next = room + compass[direction];
    if (!exits.contains(next)) return;
    exits[room] &= ~(1 << direction);
    exits[next] &= ~(1 << opposite(direction));
  };
  sides.forEachPoint([&](Point room) {
    if ((sides[room] & Maze::eastSide) != 0) close(room, 1);
    if ((sides[room] & Maze::southSide) != 0) close(room, 2);
  });
}

Heuristic heuristicOf(const Value& options, Moves moves) {
  return options.choice<Heuristic>("heuristic", heuristicNames)
      .value_or(moves == Moves::four ? Heuristic::manhattan : Heuristic::octile);
}

}  // namespace

MazePuzzle::MazePuzzle(Maze maze) : maze_(std::move(maze)) {
  if (maze_.start) maze_.cells[*maze_.start] = Maze::floor;
  for (const Point goal : maze_.goals) maze_.cells[goal] = Maze::floor;
  std::uint8_t anyBits = 0;
  for (const std::uint8_t cell : maze_.cells.cells()) anyBits |= cell;
  hasCosts_ = anyBits > Maze::floor;
}

std::unique_ptr<Puzzle> MazePuzzle::fromBoard(const Value& board) {
  Maze maze{MarkedGrid::fromBoard(board, Maze::greatestCost)};
  if (const auto* sides = board["sides"].as<Value::Bytes>()) maze.sides = ByteGrid(maze.cells, *sides);
  return std::make_unique<MazePuzzle>(std::move(maze));
}

Value MazePuzzle::board() const {
  Value board = GridPuzzle::board();
  if (!maze_.sides.empty()) board.set("sides", maze_.sides.cells());
  return board;
}

Moves MazePuzzle::movesOf(const Value& options) const {
  const Moves moves = options.choice<Moves>("moves", movesNames).value_or(Moves::four);
  if (moves != Moves::four && !maze_.sides.empty()) {
    fail("not-applicable", {"rooms with thin walls open only to their four sides, so moves must be 4"});
  }
  return moves;
}

const Exits& MazePuzzle::exitsFor(Moves moves) {
  Exits& exits = exits_[static_cast<std::size_t>(moves)];
  if (exits.empty()) {
    exits = exitsBetweenWalls(maze_.cells, moves);
    closeSides(exits, maze_.sides);
  }
  return exits;
}

Route MazePuzzle::route(const Value& options) {
  const Moves moves = movesOf(options);
  const bool diagonals = moves != Moves::four;
  const Heuristic heuristic = heuristicOf(options, moves);
  Route route = endsOf(options);
  const Exits& exits = exitsFor(moves);
  route.space = std::make_unique<Compiled<GridSpace>>(
      GridSpace(exits, exits, hasCosts_ ? &maze_.cells : nullptr, heuristic));
  route.fastest = Algorithm::astar;
  route.equalCosts = !hasCosts_ && !diagonals;
  route.estimateMayOvershoot = diagonals && heuristic == Heuristic::manhattan;
  return route;
}

Solution MazePuzzle::jump(const Value& options, Observer* observer) {
  if (hasCosts_)
    fail("not-applicable", {"jps skips cells because they cost the same, and here costs differ"});
  if (!maze_.sides.empty())
    fail("not-applicable", {"jps jumps between solid walls, and these rooms have thin ones"});
  const Moves moves = movesOf(options);
  const Heuristic heuristic = heuristicOf(options, moves);
  const Method method = Method::read(options, Algorithm::jps);
  Route route = endsOf(options);
  route.estimateMayOvershoot = moves != Moves::four && heuristic == Heuristic::manhattan;
  if (open_.empty()) open_ = BitRows(maze_.cells, 0xFF);
  BitRows goals(maze_.cells);
  for (const State goal : route.goals) goals.set(maze_.cells.pointOf(goal), true);
  const JumpSpace space(maze_.cells, open_, goals, moves, heuristic, scratch().tree);
  Outcome outcome = method.run(space, route.sources, Goals(route.goals), scratch(), observer);
  outcome.path = cellsAlong(outcome.path, maze_.cells);
  return {std::move(outcome), method, caveatOf(method, route)};
}

Solution MazePuzzle::solve(const Value& options, Observer* observer) {
  if (options.choice<Algorithm>("algorithm", algorithmNames) == Algorithm::jps)
    return jump(options, observer);
  return Puzzle::solve(options, observer);
}

}  // namespace mazelab
