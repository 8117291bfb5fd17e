#pragma once

#include <cstdint>

namespace mazelab::rat {

// A set of refinements, one bit each, in the order of `switchNames`.
using Switches = std::uint32_t;
enum Switch : Switches {
  stopEarly = 1 << 0,
  turnToCheese = 1 << 1,
  deliverInPassing = 1 << 2,
  eatWhenFar = 1 << 3,
  skipWhenTooFar = 1 << 4,
  weighOptions = 1 << 5,
  useSmell = 1 << 6,
  tryShortcuts = 1 << 7,
  boundTheMap = 1 << 8,
  learnWalls = 1 << 9,
};

}  // namespace mazelab::rat
