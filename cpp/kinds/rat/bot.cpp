#include "kinds/rat/bot.h"

namespace mazelab::rat {

std::optional<Action> Bot::act(const Observation& observation) {
  if (finished_ || last_ == Action::exit) return std::nullopt;
  // No bot tries what the rules forbid, so a failure means other rules, and trying again might never end.
  if (last_ && !observation.success) {
    fail("bad-observation",
         {"the action ", actionLetters[static_cast<int>(*last_)], " failed where the rules allow it"});
  }
  known_.learn(last_, observation);
  if (!notice(last_, observation) || done_ == plan_.actions.size()) {
    plan_ = decide();
    done_ = 0;
  }
  finished_ = plan_.actions.empty();
  last_ = finished_ ? std::nullopt : std::optional(plan_.actions[done_++]);
  return last_;
}

Plan Bot::planFor(Reason reason, Point target, Actions actions) const {
  return {std::move(actions), target - known_.start(), reason};
}

}  // namespace mazelab::rat
