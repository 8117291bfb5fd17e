#include "kinds/rat/rat_puzzle.h"

#include "edge/rat.h"

namespace mazelab {
namespace {

Maze withFloorUnder(const std::vector<Point>& cheese, MarkedGrid grid) {
  for (const Point piece : cheese) {
    if (!grid.cells.contains(piece)) fail("off-map", {"the cheese ", nameOf(piece), " is off the board"});
    grid.cells[piece] = Maze::floor;
  }
  return {std::move(grid)};
}

}  // namespace

RatPuzzle::RatPuzzle(MarkedGrid grid, std::vector<Point> cheese)
    : plain_(withFloorUnder(cheese, std::move(grid))), cheese_(std::move(cheese)) {}

std::unique_ptr<Puzzle> RatPuzzle::fromBoard(const Value& board) {
  if (!board["sides"].isNull())
    fail("not-applicable", {"a rat's maze has whole cells for walls, not thin walls"});
  std::vector<Point> cheese;
  for (const Value& piece : board["cheese"].items()) cheese.push_back(toPoint(piece, "cheese"));
  return std::make_unique<RatPuzzle>(toMarkedGrid(board, Maze::floor), std::move(cheese));
}

Value RatPuzzle::board() const {
  Value pieces = Value::list();
  for (const Point piece : cheese_) pieces.push(toValue(piece));
  return GridPuzzle::board().set("cheese", std::move(pieces));
}

RatMaze RatPuzzle::maze(const Value& options) const {
  const ByteGrid& cells = grid().cells;
  if (grid().goals.empty() && options["to"].isNull()) {
    fail("no-exit", {"this maze has no exit: mark one with E"}, {1, 1});
  }
  const Route ends = endsOf(options);
  const Point exit = cells.pointOf(ends.goals[0]);
  if (ends.goals.size() > 1) {
    const Point second = cells.pointOf(ends.goals[1]);
    fail("two-exits", {"a second exit: a rat's maze has one, and the first is at ", mazelab::nameOf(exit)},
         {second.y + 1, second.x + 1});
  }
  return {cells, cells.pointOf(ends.sources[0]), exit, cheese_};
}

Solution RatPuzzle::solve(const Value& options, Observer* /*observer*/) {
  const RatMaze played = maze(options);
  const rat::Rules rules = rat::rulesIn(options);
  const rat::BestRun best = rat::bestRun(played, rules);
  rat::Game game(played, rules);
  Solution solution{.method = {Algorithm::bfs}};
  std::vector<State>& path = solution.outcome.path;
  path.push_back(played.cells.stateOf(played.start));
  for (const rat::Action action : best.actions) {
    game.act(action);
    if (rat::isMove(action)) path.push_back(played.cells.stateOf(game.position()));
  }
  if (game.exited()) solution.outcome.status = Outcome::Status::found;
  if (!best.exact()) {
    solution.caveat = concat(
        {"With more than 16 pieces the search is not exact: no run scores more than ", best.upperBound, "."});
  }
  solution.extras = rat::runOf(best, game);
  if (game.exited()) solution.extras.set("cost", path.size() - 1);
  return solution;
}

RatMaze ratMazeOf(const Puzzle& puzzle) {
  if (puzzle.kind() == "rat") return static_cast<const RatPuzzle&>(puzzle).maze();
  if (puzzle.kind() != "maze" || static_cast<const MazePuzzle&>(puzzle).hasCosts()) {
    fail("not-applicable", {"a rat needs a maze of walls and plain floor"});
  }
  return ratMazeOf(*RatPuzzle::fromBoard(puzzle.board()));
}

}  // namespace mazelab
