#include "game/path.h"

namespace mazelab::game {
namespace {

using TwoPoints [[gnu::vector_size(16)]] = int;

// Where a stride's steps lead from its start, were it the longest, and where it ends.
struct Offsets {
  TwoPoints firstTwo;
  TwoPoints nextTwo;
  TwoPoints end;
};

constexpr auto offsetsOfStride = [] {
  std::array<Offsets, strideOf(7, longestStride) + 1> table{};
  for (Direction direction = 0; direction < 8; ++direction) {
    const auto [x, y] = compass[direction];
    for (int steps = 1; steps <= longestStride; ++steps) {
      table[strideOf(direction, steps)] = {TwoPoints{x, y, 2 * x, 2 * y},
                                           TwoPoints{3 * x, 3 * y, 4 * x, 4 * y},
                                           TwoPoints{steps * x, steps * y, steps * x, steps * y}};
    }
  }
  return table;
}();

// Writing a few cells too many is cheaper than a branch on a stride's length.
[[gnu::always_inline]] inline void write(Stride stride, TwoPoints& here, Point*& out) {
  const Offsets& offsets = offsetsOfStride[stride];
  const std::array cells{here + offsets.firstTwo, here + offsets.nextTwo};
  std::memcpy(static_cast<void*>(out), cells.data(), sizeof(TwoPoints));
  std::memcpy(static_cast<void*>(out + 2), &cells[1], sizeof(TwoPoints));
  here += offsets.end;
  out += stride / 8 + 1;
}

TwoPoints twice(Point cell) { return TwoPoints{cell.x, cell.y, cell.x, cell.y}; }

}  // namespace

void Path::begin(Point start, std::size_t mostSteps) {
  if (points_.size() <= mostSteps + longestStride) points_.resize(mostSteps + longestStride + 1);
  points_[0] = start;
  length_ = 1;
}

void Path::walk(Direction direction, int steps) {
  Point* out = &points_[length_];
  TwoPoints here = twice(out[-1]);
  length_ += steps;
  for (; steps > 0; steps -= longestStride) write(strideOf(direction, longestStride), here, out);
}

void Path::walk(Leg leg) {
  for (const Leg::Run run : {leg.first, leg.second}) walk(run.direction, run.steps);
}

void Path::walk(std::span<const Stride> strides, bool backward) {
  Point* out = &points_[length_];
  TwoPoints here = twice(out[-1]);
  const Stride turn = backward ? reversed(0) : 0;
  const std::size_t step = backward ? -1 : 1;
  std::size_t index = backward ? strides.size() - 1 : 0;
  for (; index < strides.size(); index += step) write(strides[index] ^ turn, here, out);
  length_ = out - points_.data();
}

}  // namespace mazelab::game
