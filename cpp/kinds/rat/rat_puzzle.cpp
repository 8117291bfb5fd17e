#include "kinds/rat/rat_puzzle.h"

#include "check/rulebook.h"
#include "formats/text/legend.h"
#include "model/grid_board.h"
#include "model/grid_ends.h"
#include "model/solver.h"

namespace mazelab {
namespace {

struct RatBoard : GridBoard {
  void forEachField(FieldVisitor visit) {
    GridBoard::forEachField(visit);
    visit("sides", &sides);
    visit("cheese", &cheese);
  }

  std::vector<Point> cheese;
  // Only to be refused.
  Layer sides;
};

Maze withFloorUnder(const std::vector<Point>& cheese, MarkedGrid grid) {
  for (const Point piece : cheese) {
    requireOnBoard(piece, grid.cells, "cheese");
    grid.cells[piece] = Maze::floor;
  }
  return {std::move(grid)};
}

}  // namespace

RatPuzzle::RatPuzzle(MarkedGrid grid, std::vector<Point> cheese)
    : plain_(withFloorUnder(cheese, std::move(grid))), cheese_(std::move(cheese)) {}

std::unique_ptr<RatPuzzle> RatPuzzle::build(FieldVisitor fill) {
  RatBoard board;
  board.forEachField(fill);
  if (board.sides) fail("not-applicable", {"a rat's maze has whole cells for walls, not thin walls"});
  return std::make_unique<RatPuzzle>(board.takeGrid(Maze::floor), std::move(board.cheese));
}

void RatPuzzle::describe(FieldVisitor visit) const {
  RatBoard{GridBoard(*grid()), cheese_}.forEachField(visit);
}

std::string RatPuzzle::text() const {
  MarkedGrid drawn = *grid();
  for (const Point piece : cheese_) drawn.cells[piece] = Maze::floor + 1;
  return writeCharacterGrid(drawn, "#.C");
}

std::unique_ptr<Solver> RatPuzzle::solver() const { return plain_.solver(); }

Rulebook RatPuzzle::rulebook() const {
  fail("not-applicable", {"a rat puzzle has no one path or cost to check"});
}

RatMaze RatPuzzle::maze(const Request& ends) const {
  const ByteGrid& cells = grid()->cells;
  if (grid()->goals.empty() && !ends.to) fail("no-exit", {"this maze has no exit: mark one with E"}, {1, 1});
  const Place start = startOf(*grid(), ends, Walls::zeros);
  const std::vector<Place> exits = goalsOf(*grid(), ends, Walls::zeros);
  const Point exit = cells.pointOf(exits[0]);
  if (exits.size() > 1) {
    fail("two-exits", {"a second exit: a rat's maze has one, and the first is at ", nameOf(exit)},
         placeInText(cells.pointOf(exits[1]), cells));
  }
  return {cells, cells.pointOf(start), exit, cheese_};
}

}  // namespace mazelab
