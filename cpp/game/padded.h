#pragma once

#include <algorithm>
#include <vector>

#include "base/job.h"
#include "grid/extent.h"

namespace mazelab::game {

// A value for each cell, between two margins. All eight neighbours of any cell may be read with no check,
// and those off the map masked afterwards.
template <class T>
class Padded {
 public:
  void assign(const Extent& extent, T fill) {
    margin_ = extent.width() + 1;
    values_.assign(extent.size() + 2 * margin_, fill);
  }
  // For values so large that filling them all would outlast a frame. Borrows `fill`.
  Job assignInSlices(const Extent& extent, const T& fill) {
    margin_ = extent.width() + 1;
    const std::size_t size = extent.size() + 2 * margin_;
    values_.clear();
    values_.reserve(size);
    while (values_.size() < size) {
      values_.resize(std::min(size, values_.size() + 1024), fill);
      co_yield static_cast<Work>(4 * sizeof(T));
    }
  }

  bool empty() const { return values_.empty(); }
  const T* data() const { return values_.data() + margin_; }
  T* data() { return values_.data() + margin_; }
  const T& operator[](State cell) const { return data()[cell]; }
  T& operator[](State cell) { return data()[cell]; }

 private:
  std::vector<T> values_;
  State margin_ = 0;
};

// What a step in each direction adds to the number of a cell.
inline std::array<int, 8> stridesOf(const Extent& extent) {
  std::array<int, 8> strides{};
  for (Direction direction = 0; direction < 8; ++direction) strides[direction] = extent.strideOf(direction);
  return strides;
}

}  // namespace mazelab::game
