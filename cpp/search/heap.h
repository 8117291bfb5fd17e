#pragma once

#include <vector>

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

// Ordered by priority, tie and state, so no two rank alike and the order of a search does not depend on how
// its queue is built.
struct QueueEntry {
  Cost priority;
  std::uint64_t tieAndState;

  State state() const { return static_cast<State>(tieAndState); }
  // Without a branch, as nothing predicts it.
  bool operator<(const QueueEntry& other) const {
    return priority < other.priority + static_cast<Cost>(tieAndState < other.tieAndState);
  }
};

// A binary min-heap.
class Heap {
 public:
  bool empty() const { return entries_.empty(); }
  void clear() { entries_.clear(); }
  const QueueEntry& top() const { return entries_[0]; }

  void push(QueueEntry entry) {
    entries_.emplace_back();
    raise(entries_.size() - 1, entry);
  }

  void pop() {
    QueueEntry* const entries = entries_.data();
    const std::size_t last = entries_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(entries[child + 1] < entries[child]);
      entries[hole] = entries[child];
      hole = child;
    }
    raise(hole, entries[last]);
    entries_.pop_back();
  }

 private:
  void raise(std::size_t hole, QueueEntry entry) {
    QueueEntry* const entries = entries_.data();
    for (; hole > 0 && entry < entries[(hole - 1) / 2]; hole = (hole - 1) / 2)
      entries[hole] = entries[(hole - 1) / 2];
    entries[hole] = entry;
  }

  std::vector<QueueEntry> entries_;
};

}  // namespace mazelab
