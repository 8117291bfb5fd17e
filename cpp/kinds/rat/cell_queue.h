#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace mazelab::rat {

// Cells by least cost; among equal costs, the lowest number.
class CellQueue {
 public:
  struct Entry {
    int cost;
    std::uint32_t cell;
  };

  bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }
  void push(int cost, std::uint32_t cell) {
    heap_.push_back(static_cast<std::uint64_t>(cost) << 32 | cell);
    std::push_heap(heap_.begin(), heap_.end(), std::greater());
  }
  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater());
    const std::uint64_t key = heap_.back();
    heap_.pop_back();
    return {static_cast<int>(key >> 32), static_cast<std::uint32_t>(key)};
  }

 private:
  std::vector<std::uint64_t> heap_;
};

}  // namespace mazelab::rat
