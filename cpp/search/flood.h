#pragma once

#include <memory>

#include "search/query.h"

namespace mazelab {

// Breadth-first search with nobody watching: the same order and path as `breadthFirst`, in 9 bytes a state
// and with no costs to add up.
class Flood {
 public:
  static constexpr std::uint32_t unreached = ~std::uint32_t{0};

  // Gives the path but not its cost, and with `query.measuresDepths` not the path either.
  template <Space S>
  Outcome run(const S& space, const Query& query) {
    begin(space.size(), 0, query);
    std::uint8_t* const unseen = unseen_.data();
    State* const queue = queue_.get();
    std::uint32_t* const marks = marks_.get();
    const Goals goals = query.goals;
    const bool measuresDepths = query.measuresDepths;
    std::uint32_t head = 0;
    std::uint32_t tail = reached_;
    std::uint32_t peak = 0;
    for (; head < tail; ++head) {
      const State here = queue[head];
      peak = std::max(peak, tail - head);
      if (goals.contains(here)) break;
      const std::uint32_t mark = 1 + (measuresDepths ? marks[here] : head);
      const auto reach = [&](State next) {
        unseen[next] = 0;
        marks[measuresDepths ? next : tail] = mark;
        queue[tail++] = next;
      };
      if constexpr (requires { space.forEachSuccessorAmong(here, unseen, reach); }) {
        space.forEachSuccessorAmong(here, unseen, reach);
      } else {
        space.forEachSuccessor(here, [&](State next, Cost /*step*/) {
          if (unseen[next] != 0) reach(next);
        });
      }
    }
    reached_ = tail;
    return finish(head, peak, !measuresDepths);
  }

  // In the order in which the last search reached them.
  std::span<const State> states() const { return {queue_.get(), reached_}; }
  // After a search that measured depths.
  std::uint32_t depthOf(State state) const {
    return unseen_[margin_ + state] != 0 ? unreached : marks_[state];
  }

 private:
  void begin(State size, State margin, const Query& query);
  Outcome finish(std::uint32_t head, std::uint32_t peak, bool withPath) const;

  // Neither this nor `marks_` is ever cleared.
  std::unique_ptr<State[]> queue_;
  State capacity_ = 0;
  // All ones or all zeros for each state, between two margins. A byte, as it is what the search reads most.
  std::vector<std::uint8_t> unseen_;
  State margin_ = 0;
  // The depth of each state, or else for each place in the queue that of its parent, counted from 1.
  std::unique_ptr<std::uint32_t[]> marks_;
  std::uint32_t reached_ = 0;
};

}  // namespace mazelab
