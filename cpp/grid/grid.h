#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "base/bytes.h"
#include "grid/extent.h"

namespace mazelab {

template <class T>
class Grid : public Extent {
 public:
  Grid() = default;
  explicit Grid(Extent extent, T fill = T()) : Extent(extent), cells_(filled<T>(extent.size(), fill)) {}
  Grid(Extent extent, std::vector<T> cells) : Extent(extent), cells_(std::move(cells)) {
    if (cells_.size() != size()) {
      fail("bad-board",
           {"a board of ", width(), "×", height(), " needs ", size(), " cells, not ", cells_.size()});
    }
  }

  const T& operator[](State state) const { return cells_[state]; }
  T& operator[](State state) { return cells_[state]; }
  const T& operator[](Point point) const {
    assert(contains(point));
    return cells_[stateOf(point)];
  }
  T& operator[](Point point) {
    assert(contains(point));
    return cells_[stateOf(point)];
  }
  T valueOr(Point point, T outside) const { return contains(point) ? (*this)[point] : outside; }

  std::span<const T> row(int y) const { return std::span(cells_).subspan(stateOf({0, y}), width()); }
  std::span<T> row(int y) { return std::span(cells_).subspan(stateOf({0, y}), width()); }
  const std::vector<T>& cells() const { return cells_; }
  bool empty() const { return cells_.empty(); }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::vector<T> cells_;
};

using ByteGrid = Grid<std::uint8_t>;

}  // namespace mazelab
