#include "search/event_log.h"

#include <utility>

#include "base/error.h"

namespace mazelab {

[[gnu::flatten]] void EventLog::add(std::uint8_t event, State state, State parent, float cost,
                                    float estimate) {
  events.push_back(event);
  states.push_back(state);
  parents.push_back(parent);
  costs.push_back(cost);
  estimates.push_back(estimate);
}

void Recorder::add(EventLog::Event event, State state, Cost cost, Cost estimate, State parent) {
  const auto shown = [one = static_cast<double>(space_->unit.one)](Cost units) {
    return units == noCost ? -1
                           : static_cast<float>(static_cast<double>(static_cast<std::int64_t>(units)) / one);
  };
  rest.add(event | half_, state, parent, shown(cost), shown(estimate));
  if (space_->statesArePlaces) return;
  rest.places.push_back(state == noState ? noPlace : space_->placeOf(state));
  if (state == noState) return;
  if (state >= mostStates)
    fail("too-large", {"a search of more than 2,097,152 states is too large to record"});
  while (statesInFacets_ <= state) space_->addFacetsOf(statesInFacets_++, facets);
}

void Recorder::reach(State state, Cost cost, Cost estimate, State parent) {
  add(EventLog::reach, state, cost, estimate, parent);
}

void Recorder::reopen(State state, Cost cost, Cost estimate, State parent) {
  add(EventLog::reopen, state, cost, estimate, parent);
}

Order Recorder::expand(State state, Cost cost, State parent) {
  constexpr std::uint64_t stepsInPart = 1 << 18;
  if (steps_ == mostSteps)
    fail("too-large", {"a search of more than 33,554,432 steps is too long to record"});
  if (steps_ > 0 && steps_ % stepsInPart == 0) sink_(std::exchange(rest, {}), steps_);
  ++steps_;
  add(EventLog::expand, state, cost, 0, parent);
  return Order::proceed;
}

bool Recorder::beginRound(Cost bound) {
  add(EventLog::round, noState, bound, 0, noState);
  return true;
}

Order QueuePeek::expand(State state, Cost /*cost*/, State /*parent*/) {
  if (stepsLeft_ > 0) {
    --stepsLeft_;
    return Order::proceed;
  }
  head.push_back(space_->placeOf(state));
  return head.size() < count_ ? Order::skip : Order::stop;
}

}  // namespace mazelab
