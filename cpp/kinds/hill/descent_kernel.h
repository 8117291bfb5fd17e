#pragma once

#include "kinds/hill/hill.h"
#include "mazelab/result.h"

namespace mazelab {

// Both parts of a hill, from one breadth-first search down from its goals.
struct Descent {
  // The goals are in rising order.
  Descent(const ByteGrid& heights, Place start, std::span<const Place> goals);

  // Each has the path that a search from its start would find.
  std::array<Result::Part, 2> parts;
  std::uint32_t expanded = 0;
  std::uint32_t peakFrontier = 0;
};

}  // namespace mazelab
