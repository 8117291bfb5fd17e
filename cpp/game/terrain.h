#pragma once

#include "game/padded.h"
#include "grid/grid.h"

namespace mazelab::game {

inline constexpr double noWay = std::numeric_limits<double>::infinity();

// The cost of entering each cell. A wall is given as 0 or infinity, and read back as 0.
class Terrain {
 public:
  // Within these, no sum or ratio of costs overflows.
  static constexpr double leastCost = 1e-100;
  static constexpr double greatestCost = 1e100;

  // Row by row. These and `set` throw an Error at a cost that is out of range.
  Terrain(const Extent& extent, std::span<const double> costs);
  explicit Terrain(const ByteGrid& costs);

  const Extent& extent() const { return open_; }
  // 1 for an open cell, and 0 for a wall.
  const ByteGrid& open() const { return open_; }
  double costAt(State cell) const { return costs_.empty() ? open_[cell] * usual_ : costs_[cell]; }
  // Whether all open cells cost `cheapest()`.
  bool isUniform() const { return unusual_ == 0; }
  // Whether all but a few do, and those cost more.
  bool isMostlyUniform() const { return unusual_ <= openCount_ / 16 && cheapest() == usual_; }
  // No open cell costs less.
  double cheapest() const { return isUniform() ? usual_ : cheapest_; }
  // Only where the terrain is not uniform.
  const Padded<double>& costs() const { return costs_; }

  // Returns whether that is a change.
  bool set(Point cell, double cost);

 private:
  template <class Number>
  void load(std::span<const Number> costs);
  void spellOutCosts();

  ByteGrid open_;
  // Empty until costs differ.
  Padded<double> costs_;
  double usual_ = 1;
  double cheapest_ = 1;
  State openCount_ = 0;
  // The open cells whose cost is not the usual one.
  State unusual_ = 0;
};

}  // namespace mazelab::game
