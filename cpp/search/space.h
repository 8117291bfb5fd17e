#pragma once

#include <concepts>

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

// All that an algorithm knows of a puzzle. A visitor hears each neighbour and the cost of the move between.
template <class S>
concept Space = requires(const S& space, State state, void (*visit)(State, Cost)) {
  { space.size() } -> std::same_as<State>;
  space.forEachSuccessor(state, visit);
  space.forEachPredecessor(state, visit);
  { space.estimate(state, state) } -> std::same_as<Cost>;
};

// The same space with every move turned round: a search of it runs from the goal back to the start.
template <Space S>
class Reversed {
 public:
  explicit Reversed(const S& forward) : forward_(&forward) {}

  State size() const { return forward_->size(); }
  void forEachSuccessor(State state, const auto& visit) const { forward_->forEachPredecessor(state, visit); }
  void forEachPredecessor(State state, const auto& visit) const { forward_->forEachSuccessor(state, visit); }
  Cost estimate(State from, State to) const { return forward_->estimate(to, from); }

 private:
  const S* forward_;
};

// The cost of the single move between two states, or noCost where there is none.
Cost costOfMove(const Space auto& space, State from, State to) {
  Cost found = noCost;
  space.forEachSuccessor(from, [&](State next, Cost step) {
    if (next == to && step < found) found = step;
  });
  return found;
}

}  // namespace mazelab
