#pragma once

#include <algorithm>

#include "grid/extent.h"

namespace mazelab {

// The cells from a top left one to a bottom right one, both included.
struct Box {
  Point first;
  Point last;

  Box() = default;
  explicit Box(Point cell) : first(cell), last(cell) {}
  Box(Point topLeft, Point bottomRight) : first(topLeft), last(bottomRight) {}
  explicit Box(const Extent& extent) : last{extent.width() - 1, extent.height() - 1} {}

  bool contains(Point cell) const {
    return (cell.x >= first.x) & (cell.x <= last.x) & (cell.y >= first.y) & (cell.y <= last.y);
  }
  Point nearestTo(Point point) const {
    return {std::clamp(point.x, first.x, last.x), std::clamp(point.y, first.y, last.y)};
  }
  Box grownBy(int margin) const { return {first - Point{margin, margin}, last + Point{margin, margin}}; }
  // The two must overlap.
  Box within(const Extent& extent) const {
    return {Box(extent).nearestTo(first), Box(extent).nearestTo(last)};
  }
  void include(const Box& other) {
    first = {std::min(first.x, other.first.x), std::min(first.y, other.first.y)};
    last = {std::max(last.x, other.last.x), std::max(last.y, other.last.y)};
  }

  template <class Visit>
  void forEachPoint(Visit&& visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Point{x, y});
    }
  }
};

}  // namespace mazelab
