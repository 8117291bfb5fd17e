#pragma once

#include "base/random.h"
#include "grid/point.h"

namespace mazelab::generate {

// Fractal gradient noise, mostly between -1 and 1. Like all of the generators it keeps to arithmetic and
// square roots, which round alike everywhere; sines and powers do not.
class Noise {
 public:
  // `period` is the size of the largest features, in cells.
  Noise(Random& random, double period) : seed_(static_cast<std::uint32_t>(random.next())), period_(period) {}

  double at(Point point) const;

 private:
  std::uint32_t seed_;
  double period_;
};

}  // namespace mazelab::generate
