#pragma once

#include <optional>

#include "grid/grid.h"

namespace mazelab {

// A grid with its marks. A map file may have none, and then each query names its own ends.
struct MarkedGrid {
  ByteGrid cells;
  std::optional<Point> start;
  std::vector<Point> goals;

  friend bool operator==(const MarkedGrid&, const MarkedGrid&) = default;
};

// A cell is 0 for a wall, or else the cost of entering it.
struct Maze : MarkedGrid {
  static constexpr std::uint8_t wall = 0;
  static constexpr std::uint8_t floor = 1;
  static constexpr std::uint8_t greatestCost = 9;

  // In a maze of rooms, thin walls stand between the cells: these bits of a cell are its east and south
  // sides.
  static constexpr std::uint8_t eastSide = 1;
  static constexpr std::uint8_t southSide = 2;
  // Empty unless this is a maze of rooms.
  ByteGrid sides;
  // Empty unless something lies in the maze. Then 0 for most cells, a to z for keys and A to Z for their
  // doors.
  ByteGrid items;

  friend bool operator==(const Maze&, const Maze&) = default;
};

}  // namespace mazelab
