#pragma once

#include <span>
#include <vector>

#include "search/any_space.h"

namespace mazelab {

// The least cost from the nearest source to each state; noCost where there is no way.
std::vector<Cost> costsFrom(const AnySpace& space, std::span<const State> sources, Scratch& scratch);
// The least cost from each state to the nearest goal.
std::vector<Cost> costsTo(const AnySpace& space, std::span<const State> goals, Scratch& scratch);

struct ShortestPaths {
  // 1 for each state that lies on some shortest path.
  std::vector<std::uint8_t> passes;
  // Exact to 2⁵³, and infinite past the range of a double.
  double count = 0;
};

ShortestPaths allShortestPaths(const AnySpace& space, std::span<const State> sources, Goals goals,
                               Scratch& scratch);

}  // namespace mazelab
