#pragma once

#include "grid/bit_rows.h"

namespace mazelab {

// Which open cells have a way between them. It joins the runs of open cells in each row, and keeps a number
// for each run instead of each cell.
class Regions {
 public:
  // `eastWalls` and `southWalls` are empty, or mark the cells with a thin wall on that side. Moves matter
  // only if one `squeezes` between two walls that touch at a corner.
  Regions(const Extent& extent, const BitRows& open, const BitRows& eastWalls, const BitRows& southWalls,
          bool squeezes = false);

  bool joins(Point one, Point other) const { return regionOf(one) == regionOf(other); }
  // For an open cell, a number below `bound()`.
  std::uint32_t regionOf(Point point) const { return roots_[runAt(origin_ + point.y * pitch_ + point.x)]; }
  std::size_t bound() const { return roots_.size(); }

 private:
  std::uint32_t runAt(std::uint32_t bit) const;

  int origin_;
  int pitch_;
  // The first cell of each run, laid out as the bits of the rows are, and the runs before each word of those.
  std::vector<std::uint64_t> starts_;
  std::vector<std::uint32_t> runsBefore_;
  std::vector<std::uint32_t> roots_;
};

}  // namespace mazelab
