#pragma once

#include "search/observer.h"
#include "search/scratch.h"

namespace mazelab {

// The loop that depth-first and best-first search share. `takeNext` gives the next state in the queue, or
// noState at its end; `reach(next, cost, parent)` decides whether to queue a neighbour, and counts
// `frontier`.
template <Space S, std::derived_from<Observer> O>
Outcome expandInTurn(const S& space, const Query& query, SearchTree& tree, O& observer,
                     std::uint32_t& frontier, const auto& takeNext, const auto& reach) {
  Outcome outcome;
  for (const State source : query.sources) reach(source, 0, noState);
  for (State here = takeNext(); here != noState; here = takeNext()) {
    // A state that was queued twice leaves a stale entry behind.
    if (tree.closed(here)) continue;
    tree.close(here);
    outcome.peakFrontier = std::max(outcome.peakFrontier, frontier--);
    const Cost cost = tree.costOf(here);
    const Verdict verdict = observer.expand(here, cost, tree.parentOf(here));
    if (verdict == Verdict::stop) return {.status = Outcome::Status::stopped};
    if (verdict == Verdict::skip) continue;
    ++outcome.expanded;
    if (query.goals.contains(here)) {
      tree.finishAt(here, outcome);
      break;
    }
    space.forEachSuccessor(here, [&](State next, Cost step) { reach(next, cost + step, here); });
  }
  return outcome;
}

}  // namespace mazelab
