#pragma once

#include <vector>

#include "search/query.h"

namespace mazelab {

// What a search has learnt of each state, in 12 bytes. A label holds the search's number, an open bit and the
// cost, in that order, and numbers count down: so a new search clears nothing, and one comparison tells
// whether a way is worth taking.
class SearchTree {
 public:
  void reset(State size);

  bool reached(State state) const { return labels_[state] <= (openLabel_ | costMask); }
  bool closed(State state) const { return labels_[state] < openLabel_; }
  bool improves(State state, Cost cost) const { return (openLabel_ | cost) < labels_[state]; }
  Cost costOf(State state) const { return labels_[state] & costMask; }
  State parentOf(State state) const { return parents_[state]; }

  void open(State state, Cost cost, State parent) {
    labels_[state] = openLabel_ | cost;
    parents_[state] = parent;
  }
  void close(State state) { labels_[state] &= ~openBit; }

  std::vector<State> pathTo(State state) const;
  void finishAt(State goal, Outcome& outcome) const;

 private:
  static constexpr std::uint64_t openBit = std::uint64_t{1} << 48;
  static constexpr std::uint64_t costMask = openBit - 1;

  std::vector<std::uint64_t> labels_;
  std::vector<State> parents_;
  std::uint64_t openLabel_ = 0;
};

}  // namespace mazelab
