#pragma once

#include "search/open_list.h"

namespace mazelab {

// Goes on from the state reached last. It finds a way where there is one, seldom the best.
template <Space S, std::derived_from<Observer> O>
Outcome depthFirst(const S& space, const Query& query, Scratch& scratch, O& observer) {
  SearchTree& tree = scratch.emptyTree(space.size());
  std::vector<State>& stack = scratch.waiting;
  stack.clear();
  std::uint32_t frontier = 0;

  const auto reach = [&](State state, Cost cost, State parent) {
    if (tree.closed(state)) return;
    frontier += static_cast<std::uint32_t>(!tree.reached(state));
    tree.open(state, cost, parent);
    stack.push_back(state);
    observer.reach(state, cost, 0, parent);
  };
  const auto takeNext = [&] {
    if (stack.empty()) return noState;
    const State last = stack.back();
    stack.pop_back();
    return last;
  };
  return expandInTurn(space, query, tree, observer, frontier, takeNext, reach);
}

}  // namespace mazelab
