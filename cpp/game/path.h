#pragma once

#include "grid/leg.h"

namespace mazelab::game {

// The cells of a path, written leg by leg into memory that is kept from one path to the next.
class Path {
 public:
  std::span<Point> points() { return {points_.data(), length_}; }
  std::span<const Point> points() const { return {points_.data(), length_}; }
  void shorten(std::size_t length) { length_ = length; }

  // Holds the end of a path while it grows, where the compiler can keep it in registers.
  class Writer {
   public:
    // Makes room for this many steps.
    Writer(Path& path, Point start, std::size_t mostSteps) : path_(path), cell_(start) {
      if (path.points_.size() < mostSteps + spare) path.points_.resize(mostSteps + spare);
      last_ = path.points_.data();
    }
    ~Writer() {
      *last_ = cell_;
      path_.length_ = last_ + 1 - path_.points_.data();
    }

    void walk(Leg leg, bool backward = false) {
      const int turn = backward ? 2 : 0;
      const Leg::Run one = backward ? leg.second : leg.first;
      const Leg::Run other = backward ? leg.first : leg.second;
      walk(one.direction ^ turn, one.steps);
      walk(other.direction ^ turn, other.steps);
    }
    // Most runs are short, and writing a few cells too many is cheaper than a branch on their length.
    void walk(Direction direction, int steps) {
      const Point step = compass[direction];
      TwoPoints next = TwoPoints{cell_.x, cell_.y, cell_.x, cell_.y} + TwoPoints{0, 0, step.x, step.y};
      const TwoPoints stride = 2 * TwoPoints{step.x, step.y, step.x, step.y};
      Point* out = last_;
      last_ += steps;
      cell_ = stepsFrom(cell_, direction, steps);
      do {
#pragma GCC unroll 4
        for (std::size_t index = 0; index < spare; index += 2, out += 2, next += stride) {
          std::memcpy(static_cast<void*>(out), &next, sizeof next);
        }
      } while (out < last_);
    }

   private:
    using TwoPoints [[gnu::vector_size(16)]] = int;
    static constexpr std::size_t spare = 8;

    Path& path_;
    Point cell_;
    Point* last_;
  };

 private:
  std::vector<Point> points_;
  std::size_t length_ = 0;
};

}  // namespace mazelab::game
