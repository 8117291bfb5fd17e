#pragma once

#include <vector>

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

// A binary min-heap of states. Entries are ordered by priority, tie and state, so no two rank alike and the
// order of a search does not depend on how its queue is built.
class Heap {
 public:
  bool empty() const { return entries_.empty(); }
  void clear() { entries_.clear(); }
  Cost topPriority() const { return entries_[0].priority; }
  State top() const { return static_cast<State>(entries_[0].tieAndState); }

  void push(Cost priority, std::uint32_t tie, State state) {
    entries_.emplace_back();
    raise(entries_.size() - 1, {priority, std::uint64_t{tie} << 32 | state});
  }

  State pop() {
    const State first = top();
    const std::size_t last = entries_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(entries_[child + 1] < entries_[child]);
      entries_[hole] = entries_[child];
      hole = child;
    }
    raise(hole, entries_[last]);
    entries_.pop_back();
    return first;
  }

 private:
  struct Entry {
    Cost priority;
    std::uint64_t tieAndState;

    bool operator<(const Entry& other) const {
      return priority != other.priority ? priority < other.priority : tieAndState < other.tieAndState;
    }
  };

  void raise(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry < entries_[(hole - 1) / 2]; hole = (hole - 1) / 2) {
      entries_[hole] = entries_[(hole - 1) / 2];
    }
    entries_[hole] = entry;
  }

  std::vector<Entry> entries_;
};

}  // namespace mazelab
