#include "mazelab/request.h"

#include <cmath>

namespace mazelab {

Request Request::rulesAlone() const {
  Request asked = *this;
#define OPTION(name, ...) asked.name.reset();
#include "mazelab/method.def"
  return asked;
}

const char* Request::mazeRule() const {
  if (diagonalCost) return "diagonalCost";
  if (turnCost) return "turnCost";
  if (facing) return "facing";
  if (minRun) return "minRun";
  if (maxRun) return "maxRun";
  if (breaks) return "breaks";
  if (stops) return "stops";
  if (legs) return "legs";
  return roundTrip.value_or(false) ? "roundTrip" : nullptr;
}

Method Request::method(Algorithm fastest, bool takesStartsInTurn) const {
  using enum Algorithm;
  constexpr std::uint64_t budgetForAllStarts = 50'000'000;
  Method chosen(algorithm.value_or(asksForGuidance() ? astar : fastest));
  chosen.takesStartsInTurn = takesStartsInTurn;
  const auto isAnyOf = [&](std::initializer_list<Algorithm> some) {
    return std::ranges::find(some, chosen.algorithm) != some.end();
  };
  const auto refuseIf = [&](bool isMisplaced, std::string_view option, std::string_view reason) {
    if (isMisplaced) fail("not-applicable", {chosen.name(), " takes no ", option, ": ", reason});
  };
  refuseIf(heuristic && !chosen.usesEstimate(), "heuristic", "it does not look ahead to the goal");
  refuseIf(weight && !isAnyOf({astar, weightedAstar}), "weight",
           "only astar and weighted-astar weigh the estimate against the cost");
  // Alphabetical order is also the order of a node's neighbours, which these follow.
  const bool ordersNeighbours = tieBreak == TieBreak::alphabetical && isAnyOf({bfs, dfs, idastar});
  refuseIf(tieBreak && !ordersNeighbours && !isAnyOf({dijkstra, astar, weightedAstar, greedy, jps}),
           "tieBreak", "its order is fixed");
  refuseIf(reopen && !isAnyOf({astar, weightedAstar}), "reopen",
           "only astar and weighted-astar go back to a state");
  refuseIf(budget && chosen.algorithm != idastar && !chosen.takesStartsInTurn, "budget",
           "only idastar and a search from each start repeat their work");

  if (weight) chosen.ranking.estimateWeight = static_cast<Cost>(std::floor(*weight * Ranking::whole + 1e-6));
  if (tieBreak) chosen.ranking.tieBreak = *tieBreak;
  chosen.ranking.reopens = reopen.value_or(false);
  if (chosen.takesStartsInTurn && chosen.algorithm != idastar) chosen.budget = budgetForAllStarts;
  if (budget) chosen.budget = *budget;
  return chosen;
}

Point pointIn(const PlaceName& name, std::string_view role) {
  if (const Point* point = std::get_if<Point>(&name)) return *point;
  fail("bad-option", {"the ", role, " must be a pair of whole numbers, x and y"});
}

std::string_view textIn(const PlaceName& name, std::string_view role) {
  if (const std::string* text = std::get_if<std::string>(&name)) return *text;
  fail("bad-option", {"the ", role, " must be given as text"});
}

}  // namespace mazelab
