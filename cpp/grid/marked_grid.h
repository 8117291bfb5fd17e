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
  // Empty unless something lies in the maze. Then 0 for most cells, a to z for keys, A to Z for their
  // doors and `stop` for a place to visit.
  static constexpr std::uint8_t stop = '*';
  ByteGrid items;
  // Empty unless something moves in the maze. Then a cell has a bit for each direction in which a hazard sets
  // out from it.
  ByteGrid hazards;
  // Empty unless some cost is other than 1 to 9. Then a cell's entry is its cost, or 0 where `cells` has
  // that.
  static constexpr double leastOwnCost = 1e-6;
  static constexpr double greatestOwnCost = 1e6;
  std::vector<double> costs;

  bool hasLayers() const { return !items.empty() || !hazards.empty() || !costs.empty(); }

  friend bool operator==(const Maze&, const Maze&) = default;
};

}  // namespace mazelab
