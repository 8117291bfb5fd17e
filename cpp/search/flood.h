#pragma once

#include <memory>

#include "search/query.h"

namespace mazelab {

// Breadth-first search of dense states with nobody watching: the same order and path as a graph search, in 9
// bytes a state and with no costs to add up.
class Flood {
 public:
  static constexpr std::uint32_t unreached = ~std::uint32_t{0};

  // `spread(state, unseen, reach)` calls `reach` for each neighbour whose byte in `unseen` is not 0; it may
  // look `margin` bytes past both ends. Gives the path but not its cost, and with `query.measuresDepths` not
  // the path either. The goal may be noState. The `barred` states are never reached, and have no depth.
  Outcome run(State size, State margin, const Query& query, State goal, auto spread,
              std::span<const State> barred = {}) {
    begin(size, margin, query);
    for (const State state : barred) unseen_[margin + state] = 0;
    query.measuresDepths ? expandUntil<true>(goal, spread) : expandUntil<false>(goal, spread);
    return finish(!query.measuresDepths);
  }

  // In the order in which the last search reached them.
  std::span<const State> states() const { return {queue_.get(), reached_}; }
  // After a search that measured depths.
  std::uint32_t depthOf(State state) const {
    return unseen_[margin_ + state] != 0 ? unreached : marks_[state];
  }

 private:
  void begin(State size, State margin, const Query& query);
  Outcome finish(bool withPath) const;

  // It stands alone and calls nothing, so that what it needs stays in registers.
  template <bool measuresDepths>
  [[gnu::noinline]] void expandUntil(State goal, const auto spread) {
    std::uint8_t* const unseen = unseen_.data() + margin_;
    State* const queue = queue_.get();
    std::uint32_t* const marks = marks_.get();
    std::uint32_t head = 0;
    std::uint32_t tail = reached_;
    while (head < tail) {
      const State here = queue[head];
      if (tail - head > peak_) peak_ = tail - head;
      if (here == goal) break;
      ++head;
      spread(here, unseen, [&](State next) {
        unseen[next] = 0;
        marks[measuresDepths ? next : tail] = measuresDepths ? marks[here] + 1 : head;
        queue[tail++] = next;
      });
    }
    expanded_ = head;
    reached_ = tail;
  }

  // Neither this nor `marks_` is ever cleared.
  std::unique_ptr<State[]> queue_;
  State capacity_ = 0;
  // All ones or all zeros for each state, between two margins. A byte, as it is what the search reads most.
  std::vector<std::uint8_t> unseen_;
  State margin_ = 0;
  // The depth of each state, or else for each place in the queue that of its parent, counted from 1.
  std::unique_ptr<std::uint32_t[]> marks_;
  std::uint32_t reached_ = 0;
  std::uint32_t expanded_ = 0;
  std::uint32_t peak_ = 0;
};

}  // namespace mazelab
