#pragma once

#include "search/observer.h"
#include "search/space.h"

namespace mazelab {

// Dijkstra from both ends, the goal's half along predecessors. The halves share one tree and one queue, and a
// state belongs to the end that is nearer. The first meeting need not be the best, so the search goes on
// until it is half the best meeting's cost from both ends.
class Bidirectional final : public Search {
 public:
  // The space must list its goals and have predecessors.
  Bidirectional(const Space& space, const Query& query, Scratch& scratch, Observer& observer);

  void advance(std::uint64_t expansions) override;

 private:
  // Side 0 is the start's half, and 1 the goal's.
  void reach(int side, State state, Cost cost, State parent);
  void joinHalves();

  const Space& space_;
  SearchTree& tree_;
  Frontier& queue_;
  Observer& observer_;
  std::vector<bool> isOfGoal_;
  std::array<std::uint32_t, 2> waiting_{};
  std::uint32_t pushed_ = 0;
  // The best meeting, and the expanded states on either side of it, whose parents no longer change.
  State meeting_ = noState;
  Cost meetingCost_ = noCost;
  std::array<State, 2> beside_{};
};

}  // namespace mazelab
