#pragma once

#include <algorithm>
#include <span>

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

// Goals that are given as a list, which this borrows.
class Goals {
 public:
  Goals() = default;
  Goals(std::span<const State> ascending) : states_(ascending) {}

  bool contains(State state) const {
    return states_.size() == 1 ? states_[0] == state : std::ranges::binary_search(states_, state);
  }

  // With many goals, finding the nearest would cost more than the estimate saves.
  [[gnu::always_inline]] Cost distanceToNearest(const auto& rules, State from) const {
    if (states_.empty() || states_.size() > 64) return 0;
    Cost least = noCost;
    for (const State goal : states_) least = std::min(least, rules.distance(from, goal));
    return least;
  }

 private:
  std::span<const State> states_;
};

}  // namespace mazelab
