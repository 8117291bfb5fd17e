#include "search/iterative_deepening.h"

namespace mazelab {

IterativeDeepening::IterativeDeepening(const Space& space, const Query& query, Scratch& scratch,
                                       Observer& observer)
    : space_(space), query_(query), scratch_(scratch), observer_(observer) {
  Cost bound = noCost;
  for (const State start : query.starts) bound = std::min(bound, space.estimate(start));
  beginRound(bound);
}

void IterativeDeepening::beginRound(Cost bound) {
  if (bound == noCost || !observer_.beginRound(bound)) {
    outcome.status = bound == noCost ? Status::noWay : Status::stopped;
    return;
  }
  bound_ = bound;
  space_.emptyTree(scratch_);
  stack_.clear();
  beyondBound_.clear();
  for (const State start : query_.starts) reach(start, 0, noState);
}

Cost IterativeDeepening::nextBound() const {
  Cost least = noCost;
  for (const State state : beyondBound_) {
    if (!tree_.closed(state)) least = std::min(least, tree_.costOf(state) + space_.estimate(state));
  }
  return least;
}

void IterativeDeepening::reach(State state, Cost cost, State parent) {
  if (tree_.reached(state) && tree_.costOf(state) <= cost) return;
  tree_.open(state, cost, parent);
  const Cost estimate = space_.estimate(state);
  (cost + estimate <= bound_ ? stack_ : beyondBound_).push_back(state);
  observer_.reach(state, cost, estimate, parent);
}

void IterativeDeepening::advance(std::uint64_t expansions) {
  while (expansions > 0 && outcome.status == Status::running) {
    if (stack_.empty()) {
      beginRound(nextBound());
      continue;
    }
    outcome.peakFrontier = std::max(outcome.peakFrontier, static_cast<std::uint32_t>(stack_.size()));
    const State here = stack_.back();
    stack_.pop_back();
    if (tree_.closed(here)) continue;
    tree_.close(here);
    const Cost cost = tree_.costOf(here);
    const Order order =
        outcome.expanded == query_.budget ? Order::stop : observer_.expand(here, cost, tree_.parentOf(here));
    if (order == Order::stop) outcome.status = Status::stopped;
    if (order != Order::proceed) continue;
    ++outcome.expanded;
    --expansions;
    if (space_.isGoal(here)) return tree_.finishAt(here, outcome);
    space_.forEachMove(here, [&](Move, State next, Cost step) { reach(next, cost + step, here); });
  }
}

}  // namespace mazelab
