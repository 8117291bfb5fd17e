#pragma once

#include <cstdint>
#include <span>

#include "grid/point.h"

namespace mazelab {

inline constexpr int mostPixels = 1 << 25;

// An image as the platform decoded it: red, green, blue and alpha for each pixel, row by row.
struct Pixels {
  Point size;
  std::span<const std::uint8_t> rgba;
};

}  // namespace mazelab
