#pragma once

#include <vector>

#include "grid/grid.h"

namespace mazelab {

struct RatMaze {
  ByteGrid cells;  // 0 is wall, 1 is open
  Point start;
  Point exit;
  std::vector<Point> cheese;

  friend bool operator==(const RatMaze&, const RatMaze&) = default;
};

}  // namespace mazelab
