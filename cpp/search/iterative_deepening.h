#pragma once

#include "search/observer.h"
#include "search/scratch.h"

namespace mazelab {

// IDA*: depth-first rounds under a rising bound on g + h. A round remembers its best cost to each state,
// since without that one plain wall takes exponential time. It stops when the query's budget is spent.
template <Space S, std::derived_from<Observer> O>
Outcome iterativeDeepening(const S& space, const Query& query, Scratch& scratch, O& observer) {
  SearchTree& tree = scratch.tree;
  std::vector<State>& stack = scratch.waiting;
  std::vector<State>& beyondBound = scratch.waitingNext;
  Outcome outcome;
  const auto rank = [&](State state) { return tree.costOf(state) + query.goals.estimate(space, state); };
  const auto stop = [&] {
    outcome.status = Outcome::Status::stopped;
    return outcome;
  };

  Cost bound = noCost;
  for (const State source : query.sources) bound = std::min(bound, query.goals.estimate(space, source));
  const auto reach = [&](State state, Cost cost, State parent) {
    if (tree.reached(state) && tree.costOf(state) <= cost) return;
    tree.open(state, cost, parent);
    const Cost estimate = query.goals.estimate(space, state);
    (cost + estimate <= bound ? stack : beyondBound).push_back(state);
    observer.reach(state, cost, estimate, parent);
  };

  while (bound != noCost) {
    if (!observer.beginRound(bound)) return stop();
    scratch.emptyTree(space.size());
    stack.clear();
    beyondBound.clear();
    for (const State source : query.sources) reach(source, 0, noState);
    while (!stack.empty()) {
      outcome.peakFrontier = std::max(outcome.peakFrontier, static_cast<std::uint32_t>(stack.size()));
      const State here = stack.back();
      stack.pop_back();
      if (tree.closed(here)) continue;
      if (outcome.expanded == query.budget) return stop();
      tree.close(here);
      const Cost cost = tree.costOf(here);
      const Verdict verdict = observer.expand(here, cost, tree.parentOf(here));
      if (verdict == Verdict::stop) return stop();
      if (verdict == Verdict::skip) continue;
      ++outcome.expanded;
      if (query.goals.contains(here)) {
        tree.finishAt(here, outcome);
        return outcome;
      }
      space.forEachSuccessor(here, [&](State next, Cost step) { reach(next, cost + step, here); });
    }
    bound = noCost;
    for (const State state : beyondBound) {
      if (!tree.closed(state)) bound = std::min(bound, rank(state));
    }
  }
  return outcome;
}

}  // namespace mazelab
