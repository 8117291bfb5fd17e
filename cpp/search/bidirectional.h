#pragma once

#include "search/observer.h"
#include "search/scratch.h"

namespace mazelab {

// Dijkstra from both ends, the goal's half along predecessors. The halves share one tree and one queue, and a
// state belongs to the end that is nearer. The first meeting need not be the best, so the search goes on
// until it is half the best meeting's cost from both ends.
template <Space S, std::derived_from<Observer> O>
Outcome bidirectional(const S& space, const Query& query, Scratch& scratch, O& observer) {
  SearchTree& tree = scratch.emptyTree(space.size());
  Frontier& queue = scratch.frontier;
  queue.clear();
  std::vector<bool> ofGoal(space.size());
  std::array<std::uint32_t, 2> waiting{};
  std::uint32_t queued = 0;
  Outcome outcome;
  // The best meeting, and the expanded states on either side of it, whose parents no longer change.
  State meeting = noState;
  std::array<State, 2> beside{};

  const auto reach = [&](int side, State state, Cost cost, State parent) {
    const int holder = tree.reached(state) ? static_cast<int>(ofGoal[state]) : -1;
    if (holder == 1 - side && cost + tree.costOf(state) < outcome.cost) {
      outcome.cost = cost + tree.costOf(state);
      meeting = state;
      beside[side] = parent;
      beside[holder] = tree.parentOf(state);
    }
    if (!tree.improves(state, cost)) return;
    if (holder >= 0) --waiting[holder];
    ++waiting[side];
    ofGoal[state] = side == 1;
    tree.open(state, cost, parent);
    queue.push(Ranking::whole * cost, queued++, state);
    observer.reach(state, cost, 0, parent);
  };

  for (const int side : {0, 1}) {
    observer.face(side == 1);
    for (const State end : side == 0 ? query.sources : query.goals.states()) reach(side, end, 0, noState);
  }
  for (State here = queue.pop(); here != noState; here = queue.pop()) {
    if (tree.closed(here)) continue;
    const Cost cost = tree.costOf(here);
    const bool isWalledIn = meeting == noState && (waiting[0] == 0 || waiting[1] == 0);
    if (isWalledIn || 2 * cost >= outcome.cost) break;
    const int side = static_cast<int>(ofGoal[here]);
    tree.close(here);
    outcome.peakFrontier = std::max(outcome.peakFrontier, waiting[0] + waiting[1]);
    --waiting[side];
    observer.face(side == 1);
    const Verdict verdict = observer.expand(here, cost, tree.parentOf(here));
    if (verdict == Verdict::stop) return {.status = Outcome::Status::stopped};
    if (verdict == Verdict::skip) continue;
    ++outcome.expanded;
    const auto visit = [&](State next, Cost step) { reach(side, next, cost + step, here); };
    side == 0 ? space.forEachSuccessor(here, visit) : space.forEachPredecessor(here, visit);
  }

  if (meeting == noState) return outcome;
  outcome.status = Outcome::Status::found;
  outcome.path = tree.pathTo(beside[0]);
  outcome.path.push_back(meeting);
  for (State state = beside[1]; state != noState; state = tree.parentOf(state)) outcome.path.push_back(state);
  return outcome;
}

}  // namespace mazelab
