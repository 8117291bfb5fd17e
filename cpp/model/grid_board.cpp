#include "model/grid_board.h"

#include "model/grid_ends.h"

namespace mazelab {

GridBoard::GridBoard(const MarkedGrid& grid)
    : width(grid.cells.width()),
      height(grid.cells.height()),
      cells(grid.cells.cells()),
      start(grid.start),
      goals(grid.goals) {}

void GridBoard::forEachField(FieldVisitor visit) {
  visit("width", &width);
  visit("height", &height);
  visit("cells", &cells);
  visit("start", &start);
  visit("goals", &goals);
}

MarkedGrid GridBoard::takeGrid(int greatestCell) {
  const Extent extent(width, height);
  if (!cells) fail("bad-board", {"a board's cells must be a Uint8Array"});
  MarkedGrid grid{take(cells), start, std::move(goals)};
  if (std::ranges::max(grid.cells.cells()) > greatestCell)
    fail("bad-board", {"this board's cells must be from 0 to ", greatestCell});
  if (start) requireOnBoard(*start, extent, "start");
  for (const Point goal : grid.goals) requireOnBoard(goal, extent, "goal");
  return grid;
}

void requireOnBoard(Point point, const Extent& extent, std::string_view role) {
  if (!extent.contains(point)) fail("off-map", {"the ", role, " ", nameOf(point), " is off the board"});
}

void requireSound(std::span<const Puzzle::Change> changes, const MarkedGrid& grid, int greatestCell) {
  for (const auto [point, value] : changes) {
    requireOnBoard(point, grid.cells, "cell");
    if (value < 0 || value > greatestCell)
      fail("bad-option", {"value must be a number from 0 to ", greatestCell});
    const bool isMarked = point == grid.start || std::ranges::find(grid.goals, point) != grid.goals.end();
    if (isMarked && value != grid.cells[point]) {
      fail("bad-option", {"the cell ", nameOf(point), " is a start or a goal, and keeps its value"},
           placeInText(point, grid.cells));
    }
  }
}

}  // namespace mazelab
