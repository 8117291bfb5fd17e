#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "search/space.h"

namespace mazelab {

// The states at which a search may end. With none, it covers all that it can reach.
class Goals {
 public:
  Goals() = default;
  Goals(std::span<const State> ascending) : states_(ascending) {}

  std::span<const State> states() const { return states_; }
  bool contains(State state) const {
    return states_.size() == 1 ? states_[0] == state : std::ranges::binary_search(states_, state);
  }

  // With many goals, finding the nearest would cost more than the estimate saves.
  [[gnu::always_inline]] Cost estimate(const Space auto& space, State from) const {
    if (states_.empty() || states_.size() > 64) return 0;
    Cost least = noCost;
    for (const State goal : states_) least = std::min(least, space.estimate(from, goal));
    return least;
  }

 private:
  std::span<const State> states_;
};

enum class TieBreak : std::uint8_t { nearestGoal, oldest, newest };

// Priority is costWeight × g + estimateWeight × h, with weights in thousandths.
struct Ranking {
  static constexpr Cost whole = 1000;
  Cost costWeight = whole;
  Cost estimateWeight = whole;
  TieBreak tieBreak = TieBreak::nearestGoal;
};

struct Query {
  std::span<const State> sources;
  Goals goals;
  Ranking ranking;
  // The most expansions that a search of several rounds may spend.
  std::uint64_t budget = 2'000'000;
  // Asks a flood for the depth of each state, in place of a path.
  bool measuresDepths = false;
};

struct Outcome {
  enum class Status : std::uint8_t { noWay, found, stopped };
  Status status = Status::noWay;
  Cost cost = noCost;
  std::vector<State> path;
  std::uint64_t expanded = 0;
  std::uint32_t peakFrontier = 0;

  bool found() const { return status == Status::found; }
};

}  // namespace mazelab
