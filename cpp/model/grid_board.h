#pragma once

#include "mazelab/puzzle.h"

namespace mazelab {

// The fields that every grid's board has.
struct GridBoard {
  using Layer = std::optional<std::vector<std::uint8_t>>;

  GridBoard() = default;
  explicit GridBoard(const MarkedGrid& grid);

  void forEachField(FieldVisitor visit);
  // Refuses a cell above `greatestCell`, and a mark that is off the board.
  MarkedGrid takeGrid(int greatestCell);

  static Layer layerOf(const ByteGrid& grid) { return grid.empty() ? Layer() : grid.cells(); }
  ByteGrid take(Layer& layer) const {
    return layer ? ByteGrid({width, height}, std::move(*layer)) : ByteGrid();
  }

  int width = 0;
  int height = 0;
  Layer cells;
  std::optional<Point> start;
  std::vector<Point> goals;
};

void requireOnBoard(Point point, const Extent& extent, std::string_view role);

// Refuses the whole list if a change is off the map, is above `greatestCell`, or would alter a marked cell.
void requireSound(std::span<const Puzzle::Change> changes, const MarkedGrid& grid, int greatestCell);

}  // namespace mazelab
