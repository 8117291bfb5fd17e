#pragma once

#include "search/observer.h"
#include "search/scratch.h"

namespace mazelab {

// Finds the fewest moves, which is the least cost only where all moves cost the same.
template <Space S, std::derived_from<Observer> O>
Outcome breadthFirst(const S& space, const Query& query, Scratch& scratch, O& observer) {
  SearchTree& tree = scratch.emptyTree(space.size());
  std::vector<State>& layer = scratch.waiting;
  std::vector<State>& nextLayer = scratch.waitingNext;
  nextLayer.clear();
  Outcome outcome;
  std::uint32_t frontier = 0;

  const auto reach = [&](State state, Cost cost, State parent) {
    if (tree.reached(state)) return;
    tree.open(state, cost, parent);
    nextLayer.push_back(state);
    ++frontier;
    observer.reach(state, cost, 0, parent);
  };

  for (const State source : query.sources) reach(source, 0, noState);
  while (!nextLayer.empty()) {
    layer.swap(nextLayer);
    nextLayer.clear();
    for (const State here : layer) {
      outcome.peakFrontier = std::max(outcome.peakFrontier, frontier--);
      const Cost cost = tree.costOf(here);
      const Verdict verdict = observer.expand(here, cost, tree.parentOf(here));
      if (verdict == Verdict::stop) return {.status = Outcome::Status::stopped};
      if (verdict == Verdict::skip) continue;
      ++outcome.expanded;
      if (query.goals.contains(here)) {
        tree.finishAt(here, outcome);
        return outcome;
      }
      space.forEachSuccessor(here, [&](State next, Cost step) { reach(next, cost + step, here); });
    }
  }
  return outcome;
}

}  // namespace mazelab
