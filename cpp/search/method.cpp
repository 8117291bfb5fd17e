#include "search/method.h"

#include <cmath>

#include "base/error.h"
#include "search/bidirectional.h"
#include "search/breadth_first.h"
#include "search/depth_first.h"
#include "search/iterative_deepening.h"

namespace mazelab {
namespace {

constexpr std::array<std::string_view, 3> tieBreakNames = {"nearest-goal", "oldest", "newest"};

bool isAnyOf(Algorithm algorithm, std::initializer_list<Algorithm> some) {
  return std::ranges::find(some, algorithm) != some.end();
}

}  // namespace

Method Method::read(const Value& options, Algorithm fallback) {
  using enum Algorithm;
  Method method{.algorithm = options.choice<Algorithm>("algorithm", algorithmNames).value_or(fallback)};
  const bool guided = isAnyOf(method.algorithm, {astar, weightedAstar, greedy, jps, idastar});
  const auto refuseUnless = [&](bool applies, std::string_view option, std::string_view reason) {
    if (applies || options[option].isNull()) return;
    fail("not-applicable", {method.name(), " takes no ", option, ": ", reason});
  };
  refuseUnless(guided, "heuristic", "it does not look ahead to the goal");
  refuseUnless(isAnyOf(method.algorithm, {astar, weightedAstar}), "weight",
               "only astar and weighted-astar weigh the estimate against the cost");
  refuseUnless(isAnyOf(method.algorithm, {dijkstra, astar, weightedAstar, greedy, jps}), "tieBreak",
               "its order is fixed");
  refuseUnless(method.algorithm == idastar, "budget", "only idastar repeats its work");

  const double weight = options.number("weight", 0, 100).value_or(method.algorithm == weightedAstar ? 2 : 1);
  method.ranking = {
      .costWeight = method.algorithm == greedy ? 0 : Ranking::whole,
      .estimateWeight = guided ? static_cast<Cost>(std::floor(weight * Ranking::whole + 1e-6)) : 0,
      .tieBreak = options.choice<TieBreak>("tieBreak", tieBreakNames).value_or(TieBreak::nearestGoal)};
  if (const auto budget = options.integer("budget", 1, 1'000'000'000)) method.budget = *budget;
  return method;
}

Outcome Method::run(const AnySpace& space, std::span<const State> sources, Goals goals, Scratch& scratch,
                    Observer* observer) const {
  const Query query{sources, goals, ranking, budget};
  Observer nobody;
  Observer& watcher = observer != nullptr ? *observer : nobody;
  switch (algorithm) {
    case Algorithm::bfs:
      return observer != nullptr ? breadthFirst(space, query, scratch, watcher)
                                 : space.unwatchedBreadthFirst(query, scratch);
    case Algorithm::dfs:
      return depthFirst(space, query, scratch, watcher);
    case Algorithm::bidirectional:
      return bidirectional(space, query, scratch, watcher);
    case Algorithm::idastar:
      return iterativeDeepening(space, query, scratch, watcher);
    default:
      return observer != nullptr ? bestFirst(space, query, scratch, watcher)
                                 : space.unwatchedBestFirst(query, scratch);
  }
}

}  // namespace mazelab
