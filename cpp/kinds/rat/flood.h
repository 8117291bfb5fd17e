#pragma once

#include <limits>

#include "kinds/rat/rules.h"

namespace mazelab::rat {

// Walking distances from one cell, found nearest first. Starting again costs only what the last flood
// reached.
class Flood {
 public:
  // Small enough that a few of them can be added.
  static constexpr int unreached = std::numeric_limits<int>::max() / 4;

  explicit Flood(Extent extent) : distances_(extent, unreached) {}

  // Spreads over known cells that are no wall, for at most `range` steps, and no farther than `goal` lies.
  void fill(const Grid<Cell>& cells, Point from, int range = unreached, std::optional<Point> goal = {});

  int distanceTo(Point point) const { return distances_[point]; }
  const std::vector<Point>& reached() const { return reached_; }
  // Appends the moves from the flood's source to a cell that it reached.
  void appendWalk(Point to, Actions& actions) const;

 private:
  Grid<int> distances_;
  std::vector<Point> reached_;
};

}  // namespace mazelab::rat
