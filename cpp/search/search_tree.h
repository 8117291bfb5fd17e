#pragma once

#include <memory>
#include <vector>

#include "search/query.h"

namespace mazelab {

// What a search has learnt of each state, in 12 bytes. A label holds the search's number, an open bit and the
// cost, in that order, and numbers count down: so a new search clears nothing, and one comparison tells
// whether a way is worth taking.
class SearchTree {
 public:
  // Half of what a label can hold, which leaves room for one more move.
  static constexpr Cost dearestPath = Cost{1} << 47;

  // A paged tree takes memory as states are reached, and a flat one for all of them at once.
  void reset(State size, bool paged = false);

  bool reached(State state) const { return labelOf(state) <= (openLabel_ | costMask); }
  bool closed(State state) const { return labelOf(state) < openLabel_; }
  bool improves(State state, Cost cost) const { return (openLabel_ | cost) < labelOf(state); }
  Cost costOf(State state) const { return labelOf(state) & costMask; }
  State parentOf(State state) const {
    return isPaged_ ? pages_[state / pageSize]->parents[state % pageSize] : parents_[state];
  }

  void open(State state, Cost cost, State parent) {
    if (isPaged_) [[unlikely]]
      return openInPage(state, cost, parent);
    labels_[state] = openLabel_ | cost;
    parents_[state] = parent;
  }
  void close(State state) {
    (isPaged_ ? pages_[state / pageSize]->labels[state % pageSize] : labels_[state]) &= ~openBit;
  }

  std::vector<State> pathTo(State state) const;
  void finishAt(State goal, Outcome& outcome) const;

 private:
  static constexpr std::uint64_t openBit = std::uint64_t{1} << 48;
  static constexpr std::uint64_t costMask = openBit - 1;
  static constexpr std::uint64_t unreached = ~std::uint64_t{0};
  static constexpr State pageSize = 128;

  struct Page {
    std::array<std::uint64_t, pageSize> labels;
    std::array<State, pageSize> parents;
  };

  std::uint64_t labelOf(State state) const {
    if (!isPaged_) [[likely]]
      return labels_[state];
    const Page* const page = pages_[state / pageSize].get();
    return page != nullptr ? page->labels[state % pageSize] : unreached;
  }
  void openInPage(State state, Cost cost, State parent);

  std::vector<std::uint64_t> labels_;
  std::vector<State> parents_;
  std::vector<std::unique_ptr<Page>> pages_;
  bool isPaged_ = false;
  std::uint64_t openLabel_ = 0;
};

}  // namespace mazelab
