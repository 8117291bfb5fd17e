#pragma once

#include "search/query.h"

namespace mazelab {

// Breadth-first search with nobody watching: the same order and path as `breadthFirst`, in 8 bytes a state and
// with no costs to add up.
class Flood {
 public:
  static constexpr std::uint32_t unreached = ~std::uint32_t{0};

  // Gives the path but not its cost, and with `query.measuresDepths` not the path either.
  template <Space S>
  Outcome run(const S& space, const Query& query) {
    begin(space.size(), query.sources);
    State* const queue = queue_.data();
    std::uint32_t* const marks = marks_.data();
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
      if constexpr (requires { space.forEachSuccessorOrSelf(here, [](State) {}); }) {
        // Marks only rise, so the lesser is the first. Walls would make a branch here a guess.
        space.forEachSuccessorOrSelf(here, [&](State next) {
          const std::uint32_t known = marks[next];
          marks[next] = std::min(known, mark);
          queue[tail] = next;
          tail += static_cast<std::uint32_t>(known == unreached);
        });
      } else {
        space.forEachSuccessor(here, [&](State next, Cost /*step*/) {
          if (marks[next] != unreached) return;
          marks[next] = mark;
          queue[tail++] = next;
        });
      }
    }
    reached_ = tail;
    return finish(head, peak, !measuresDepths);
  }

  // In the order in which the last search reached them.
  std::span<const State> states() const { return std::span(queue_).first(reached_); }
  // After a search that measured depths.
  std::uint32_t depthOf(State state) const { return marks_[state]; }

 private:
  void begin(State size, std::span<const State> sources);
  Outcome finish(std::uint32_t head, std::uint32_t peak, bool withPath) const;

  std::vector<State> queue_;
  // For each state: its depth, or else its parent's place in the queue, counted from 1.
  std::vector<std::uint32_t> marks_;
  std::uint32_t reached_ = 0;
};

}  // namespace mazelab
