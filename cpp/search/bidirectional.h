#pragma once

#include "search/observer.h"
#include "search/scratch.h"

namespace mazelab {

// Dijkstra from both ends, the goal's half along predecessors. The first meeting need not be the best, so it
// goes on until the two nearest unexpanded states together cost as much as the best meeting.
template <Space S, std::derived_from<Observer> O>
Outcome bidirectional(const S& space, const Query& query, Scratch& scratch, O& observer) {
  SearchTree* const trees[] = {&scratch.tree, &scratch.backwardTree};
  Heap* const heaps[] = {&scratch.heap, &scratch.backwardHeap};
  Outcome outcome;
  State meeting = noState;
  std::uint32_t frontier = 0;
  std::uint32_t queued = 0;

  const auto reach = [&](int side, State state, Cost cost, State parent) {
    if (!trees[side]->improves(state, cost)) return;
    frontier += static_cast<std::uint32_t>(!trees[side]->reached(state));
    trees[side]->open(state, cost, parent);
    heaps[side]->push(cost, queued++, state);
    observer.reach(state, cost, 0, parent);
    const SearchTree& other = *trees[1 - side];
    if (other.reached(state) && cost + other.costOf(state) < outcome.cost) {
      outcome.cost = cost + other.costOf(state);
      meeting = state;
    }
  };
  const auto hasWaiting = [&](int side) {
    while (!heaps[side]->empty() && trees[side]->closed(heaps[side]->top())) heaps[side]->pop();
    return !heaps[side]->empty();
  };

  for (const int side : {0, 1}) {
    trees[side]->reset(space.size());
    heaps[side]->clear();
  }
  for (const int side : {0, 1}) {
    observer.face(side == 1);
    for (const State end : side == 0 ? query.sources : query.goals.states()) reach(side, end, 0, noState);
  }
  while (hasWaiting(0) && hasWaiting(1) && heaps[0]->topPriority() + heaps[1]->topPriority() < outcome.cost) {
    const int side = heaps[1]->topPriority() < heaps[0]->topPriority() ? 1 : 0;
    const State here = heaps[side]->pop();
    const Cost cost = trees[side]->costOf(here);
    trees[side]->close(here);
    outcome.peakFrontier = std::max(outcome.peakFrontier, frontier--);
    observer.face(side == 1);
    const Verdict verdict = observer.expand(here, cost, trees[side]->parentOf(here));
    if (verdict == Verdict::stop) return {.status = Outcome::Status::stopped};
    if (verdict == Verdict::skip) continue;
    ++outcome.expanded;
    const auto visit = [&](State next, Cost step) { reach(side, next, cost + step, here); };
    side == 0 ? space.forEachSuccessor(here, visit) : space.forEachPredecessor(here, visit);
  }

  if (meeting == noState) return outcome;
  outcome.status = Outcome::Status::found;
  outcome.path = trees[0]->pathTo(meeting);
  for (State state = trees[1]->parentOf(meeting); state != noState; state = trees[1]->parentOf(state)) {
    outcome.path.push_back(state);
  }
  return outcome;
}

}  // namespace mazelab
