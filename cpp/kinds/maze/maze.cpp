#include "kinds/maze/maze.h"

#include <utility>

#include "grid/grid_space.h"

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

}  // namespace

MazePuzzle::MazePuzzle(Maze maze) : maze_(std::move(maze)) {
  std::uint8_t anyBits = 0;
  for (const std::uint8_t cell : maze_.cells.cells()) anyBits |= cell;
  if (anyBits <= Maze::floor) return;
  dearCells_ =
      std::ranges::count_if(maze_.cells.cells(), [](std::uint8_t cell) { return cell > Maze::floor; });
}

std::unique_ptr<Puzzle> MazePuzzle::fromBoard(const Value& board) {
  Maze maze{toMarkedGrid(board, Maze::greatestCost)};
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

Heuristic MazePuzzle::heuristicOf(const Value& options, Moves moves) {
  return options.choice<Heuristic>("heuristic", heuristicNames)
      .value_or(moves == Moves::four ? Heuristic::manhattan : Heuristic::octile);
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
      GridSpace(exits, exits, hasCosts() ? &maze_.cells : nullptr, heuristic));
  route.fastest = Algorithm::astar;
  route.equalCosts = !hasCosts() && !diagonals;
  route.estimateMayOvershoot = diagonals && heuristic == Heuristic::manhattan;
  return route;
}

void MazePuzzle::edit(const Value& changes) {
  for (const auto [point, value] : readChanges(changes, Maze::greatestCost)) {
    const std::uint8_t before = std::exchange(maze_.cells[point], value);
    if (before == value) continue;
    dearCells_ += static_cast<int>(value > Maze::floor) - static_cast<int>(before > Maze::floor);
    preparations_ = {};
    if (before != Maze::wall && value != Maze::wall) continue;
    if (!open_.empty()) open_.set(point, value != Maze::wall);
    exits_ = {};
    regions_ = nullptr;
    wantsRegions_ = false;
  }
}

}  // namespace mazelab
