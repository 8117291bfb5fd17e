#pragma once

#include "kinds/rat/forager/chart.h"

namespace mazelab::rat {

// The steps to expect on the way to a goal, where unseen cells may be crossed at a price: the less likely a
// cell is to be open, the more it costs.
class Shortcuts {
 public:
  // What a cell counts as that is far off the way.
  static constexpr float farOff = 1e6F;

  explicit Shortcuts(const Chart& chart) : chart_(chart), costs_(chart.known().cells(), unreached) {}

  // `steps` is the rat's distance from the goal along known cells.
  void aimAt(Point goal, int steps);

  float from(Point point) const { return costs_[point] == unreached ? farOff : costs_[point] / float{step}; }
  // The same, but for a way that leaves the frontier through the unknown.
  float past(Point frontier) const;

 private:
  static constexpr int unreached = Flood::unreached;
  static constexpr int step = 2;
  static constexpr int mostCost = 7;

  int costOf(Point point) const;

  const Chart& chart_;
  Grid<int> costs_;
  std::vector<Point> reached_;
  std::array<std::vector<Point>, mostCost + 1> buckets_;
};

}  // namespace mazelab::rat
