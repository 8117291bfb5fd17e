#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

enum class TieBreak : std::uint8_t { nearestGoal, oldest, newest, alphabetical };
constexpr std::array<std::string_view, 4> namesOf(TieBreak) {
  return {"nearest-goal", "oldest", "newest", "alphabetical"};
}

// Priority is costWeight × g + estimateWeight × h, with weights in thousandths.
struct Ranking {
  static constexpr Cost whole = 1000;
  Cost costWeight = whole;
  Cost estimateWeight = whole;
  TieBreak tieBreak = TieBreak::nearestGoal;
  // Whether a cheaper way to a state that has been expanded queues it again.
  bool reopens = false;
  // For alphabetical ties: each state's rank by name. It is borrowed for the length of the search.
  const std::uint32_t* alphabet = nullptr;
};
inline constexpr Ranking byCostAlone{.estimateWeight = 0};

// One search of a space. It borrows the starts.
struct Query {
  std::span<const State> starts;
  Ranking ranking;
  // The most expansions that IDA* may spend.
  std::uint64_t budget = 2'000'000;
  // Goes on past every goal, to all that can be reached.
  bool isExhaustive = false;
  // Asks a flood for the depth of each state, in place of a path.
  bool measuresDepths = false;
};

enum class Status : std::uint8_t { noWay, found, stopped, running };

struct Outcome {
  using Status = mazelab::Status;
  Status status = Status::noWay;
  Cost cost = noCost;
  std::vector<State> path;
  std::uint64_t expanded = 0;
  std::uint32_t peakFrontier = 0;

  bool found() const { return status == Status::found; }
};

// A search that has begun. It borrows its space, its scratch memory and its observer.
class Search {
 public:
  static constexpr std::uint64_t unlimited = ~std::uint64_t{0};

  virtual ~Search() = default;
  // Expands at most this many more states. Only while the outcome's status is `running`.
  virtual void advance(std::uint64_t expansions) = 0;

  Outcome outcome{.status = Status::running};
};

}  // namespace mazelab
