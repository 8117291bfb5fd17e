#pragma once

#include <cstdint>

#include "base/state.h"
#include "grid/point.h"

namespace mazelab {

// The size of a grid, and the numbering of its cells as states: row by row from the top left.
class Extent {
 public:
  Extent() = default;
  // Refuses an empty or oversized grid, so build the extent before taking memory for it.
  Extent(std::int64_t width, std::int64_t height, TextPlace place = {});

  int width() const { return width_; }
  int height() const { return height_; }
  State size() const { return static_cast<State>(width_) * height_; }
  bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x < width_ && point.y < height_;
  }
  State stateOf(Point point) const { return static_cast<State>(point.y * width_ + point.x); }
  Point pointOf(State state) const {
    const auto y = static_cast<int>(state / static_cast<State>(width_));
    return {static_cast<int>(state) - y * width_, y};
  }
  // What a step in this direction adds to a state.
  int strideOf(Direction direction) const { return compass[direction].y * width_ + compass[direction].x; }

  template <class Visit>
  void forEachPoint(Visit&& visit) const {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) visit(Point{x, y});
    }
  }
  template <class Visit>
  void forEachNeighbour(Point point, Visit&& visit, int directions = straightDirections) const {
    for (Direction direction = 0; direction < directions; ++direction) {
      if (contains(point + compass[direction])) visit(point + compass[direction], direction);
    }
  }

  friend bool operator==(const Extent&, const Extent&) = default;

 private:
  int width_ = 0;
  int height_ = 0;
};

}  // namespace mazelab
