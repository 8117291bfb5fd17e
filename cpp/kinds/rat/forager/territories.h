#pragma once

#include "kinds/rat/forager/chart.h"

namespace mazelab::rat {

// Shares out the unseen cells, each to the frontier that is nearest through the unknown.
class Territories {
 public:
  explicit Territories(const Chart& chart) : chart_(chart), owners_(chart.known().cells()) {}

  void divide(std::span<const Point> frontiers);

  // The open cells to expect: in all, in the territory of a frontier, and in every one that is joined to it.
  float total() const { return total_; }
  float own(Point frontier) const { return claims_[owners_[frontier]].own; }
  float basin(Point frontier) const { return claims_[basinOf(owners_[frontier])].basin; }
  // Of the whole, which may be nothing.
  float shareOf(float cells) const { return cells / (total_ + 1); }

 private:
  struct Claim {
    int joinedTo = 0;
    float own = 0;
    float basin = 0;
  };

  int basinOf(int owner) const;

  const Chart& chart_;
  Grid<int> owners_;  // from 1
  std::vector<Point> claimed_;
  std::vector<Claim> claims_;
  float total_ = 0;
};

}  // namespace mazelab::rat
