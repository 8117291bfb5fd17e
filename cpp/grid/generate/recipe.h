#pragma once

#include "base/random.h"
#include "grid/marked_grid.h"

namespace mazelab::generate {

// What a generator is asked for, and its only source of chance.
struct Recipe {
  Extent extent;
  // From 0 to 1: how freely to add second ways round.
  double braid;
  Random random;
};

}  // namespace mazelab::generate
