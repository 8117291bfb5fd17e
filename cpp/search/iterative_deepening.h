#pragma once

#include "search/observer.h"
#include "search/space.h"

namespace mazelab {

// IDA*: depth-first rounds under a rising bound on g + h. A round remembers its best cost to each state,
// since without that one plain wall takes exponential time. It stops when the query's budget is spent.
class IterativeDeepening final : public Search {
 public:
  IterativeDeepening(const Space& space, const Query& query, Scratch& scratch, Observer& observer);

  void advance(std::uint64_t expansions) override;

 private:
  void beginRound(Cost bound);
  Cost nextBound() const;
  void reach(State state, Cost cost, State parent);

  const Space& space_;
  Query query_;
  Scratch& scratch_;
  Observer& observer_;
  SearchTree& tree_ = scratch_.tree;
  std::vector<State>& stack_ = scratch_.waiting;
  std::vector<State>& beyondBound_ = scratch_.waitingNext;
  Cost bound_ = noCost;
};

}  // namespace mazelab
