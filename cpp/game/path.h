#pragma once

#include "grid/leg.h"

namespace mazelab::game {

// One to four steps in one direction.
using Stride = std::uint8_t;
inline constexpr int longestStride = 4;
constexpr Stride strideOf(Direction direction, int steps) {
  return static_cast<Stride>(8 * (steps - 1) + direction);
}
constexpr Stride reversed(Stride stride) { return static_cast<Stride>(opposite(stride)); }

// The cells of a path, written piece by piece into memory that is kept from one path to the next.
class Path {
 public:
  std::span<Point> points() { return {points_.data(), length_}; }
  std::span<const Point> points() const { return {points_.data(), length_}; }
  void shorten(std::size_t length) { length_ = length; }

  // Makes room for this many steps.
  void begin(Point start, std::size_t mostSteps);
  void walk(Direction direction, int steps);
  void walk(Leg leg);
  void walk(std::span<const Stride> strides, bool backward);

 private:
  std::vector<Point> points_;
  std::size_t length_ = 0;
};

}  // namespace mazelab::game
