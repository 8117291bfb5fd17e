#include "grid/generate/noise.h"

namespace mazelab::generate {
namespace {

constexpr int mostOctaves = 5;

double ease(double t) { return t * t * (3 - 2 * t); }

// The height at (dx, dy) of a random plane through one lattice point.
double slope(std::uint32_t corner, double dx, double dy) {
  corner = (corner ^ (corner >> 15)) * 0x2C1B3C6D;
  corner = (corner ^ (corner >> 12)) * 0x297A2D39;
  return (static_cast<std::int8_t>(corner >> 24) * dx + static_cast<std::int8_t>(corner >> 16) * dy) / 64;
}

double octave(std::uint32_t seed, double x, double y) {
  constexpr std::uint32_t right = 0x9E3779B1;
  constexpr std::uint32_t down = 0x85EBCA77;
  const auto column = static_cast<int>(x);
  const auto row = static_cast<int>(y);
  const std::uint32_t corner = seed + column * right + row * down;
  x -= column;
  y -= row;
  const double across = ease(x);
  const double top = slope(corner, x, y) * (1 - across) + slope(corner + right, x - 1, y) * across;
  const double bottom =
      slope(corner + down, x, y - 1) * (1 - across) + slope(corner + right + down, x - 1, y - 1) * across;
  return top + (bottom - top) * ease(y);
}

}  // namespace

double Noise::at(Point point) const {
  double sum = 0;
  double strength = 1;
  double frequency = 1 / period_;
  for (int count = 0; count < mostOctaves && frequency < 0.4; ++count) {
    // Shifted, or else all octaves would be zero at the same points.
    const double shift = 0.37 * (count + 1);
    sum += strength * octave(seed_ + count, point.x * frequency + shift, point.y * frequency + shift);
    strength *= 0.45;
    frequency *= 2;
  }
  return sum;
}

}  // namespace mazelab::generate
