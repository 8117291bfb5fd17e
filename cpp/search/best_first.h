#pragma once

#include "search/open_list.h"

namespace mazelab {

// Dijkstra, A*, weighted A* and greedy search, which differ only in the query's ranking. No state is expanded
// twice: with a consistent estimate A* never needs to, and weighted A* keeps its bound without.
template <Space S, std::derived_from<Observer> O>
Outcome bestFirst(const S& space, const Query& query, Scratch& scratch, O& observer) {
  SearchTree& tree = scratch.emptyTree(space.size());
  Frontier& queue = scratch.frontier;
  const Ranking ranking = query.ranking;
  const bool byEstimate = ranking.tieBreak == TieBreak::nearestGoal && ranking.estimateWeight > 0;
  queue.clear();
  std::uint32_t frontier = 0;
  std::uint32_t queued = 0;

  const auto tieOf = [&](Cost estimate) -> std::uint32_t {
    if (byEstimate) return static_cast<std::uint32_t>(estimate >> 12);
    return ranking.tieBreak == TieBreak::oldest ? queued++ : ~queued++;
  };
  const auto reach = [&](State state, Cost cost, State parent) {
    if (!tree.improves(state, cost)) return;
    frontier += static_cast<std::uint32_t>(!tree.reached(state));
    tree.open(state, cost, parent);
    const Cost estimate = ranking.estimateWeight == 0 ? 0 : query.goals.estimate(space, state);
    queue.push(ranking.costWeight * cost + ranking.estimateWeight * estimate, tieOf(estimate), state);
    observer.reach(state, cost, estimate, parent);
  };
  const auto takeNext = [&] { return queue.pop(); };
  return expandInTurn(space, query, tree, observer, frontier, takeNext, reach);
}

}  // namespace mazelab
