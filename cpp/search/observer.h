#pragma once

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

class Space;

// `skip` drops a state without looking at its neighbours, which shows what waits behind it in the queue.
enum class Order : std::uint8_t { proceed, skip, stop };

class Observer {
 public:
  virtual ~Observer() = default;

  // The states that follow are those of this space, which lives until the search ends.
  virtual void enter(const Space& /*space*/) {}
  // A state is put in the queue, for the first time or by a better way.
  virtual void reach(State /*state*/, Cost /*cost*/, Cost /*estimate*/, State /*parent*/) {}
  // The same, for a state that has been expanded.
  virtual void reopen(State state, Cost cost, Cost estimate, State parent) {
    reach(state, cost, estimate, parent);
  }
  // A state is taken from the queue.
  virtual Order expand(State /*state*/, Cost /*cost*/, State /*parent*/) { return Order::proceed; }
  // What follows belongs to the half of the search that runs from the goal, or to the other.
  virtual void face(bool /*backward*/) {}
  // The search starts afresh, within `bound` if that is not noCost. False ends it.
  virtual bool beginRound(Cost /*bound*/) { return true; }
};

// As this is final, calls to it inline to nothing and a search compiles to its bare loop.
class Unwatched final : public Observer {};

}  // namespace mazelab
