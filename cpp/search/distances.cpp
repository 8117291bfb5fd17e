#include "search/distances.h"

namespace mazelab {
namespace {

constexpr Ranking byCostAlone{.estimateWeight = 0};

class ExpansionOrder final : public Observer {
 public:
  Verdict expand(State state, Cost /*cost*/, State /*parent*/) override {
    states.push_back(state);
    return Verdict::proceed;
  }
  std::vector<State> states;
};

}  // namespace

std::vector<Cost> costsFrom(const AnySpace& space, std::span<const State> sources, Scratch& scratch) {
  space.unwatchedBestFirst({.sources = sources, .ranking = byCostAlone}, scratch);
  std::vector<Cost> costs(space.size());
  for (State state = 0; state < costs.size(); ++state) {
    costs[state] = scratch.tree.reached(state) ? scratch.tree.costOf(state) : noCost;
  }
  return costs;
}

std::vector<Cost> costsTo(const AnySpace& space, std::span<const State> goals, Scratch& scratch) {
  return costsFrom(Erased(Reversed(space)), goals, scratch);
}

ShortestPaths allShortestPaths(const AnySpace& space, std::span<const State> sources, Goals goals,
                               Scratch& scratch) {
  ExpansionOrder order;
  const Cost best = bestFirst<AnySpace, Observer>(space, {sources, goals, byCostAlone}, scratch, order).cost;
  const SearchTree& tree = scratch.tree;
  ShortestPaths paths{.passes = std::vector<std::uint8_t>(space.size())};
  if (best == noCost) return paths;

  // Ways onward to a goal, counted from the farthest states back to the sources.
  std::vector<double> ways(space.size());
  for (const State goal : goals.states()) {
    if (tree.reached(goal) && tree.costOf(goal) == best) ways[goal] = 1;
  }
  for (std::size_t index = order.states.size(); index-- > 0;) {
    const State here = order.states[index];
    space.forEachSuccessor(here, [&](State next, Cost step) {
      if (ways[next] > 0 && tree.costOf(next) == tree.costOf(here) + step) ways[here] += ways[next];
    });
  }
  for (State state = 0; state < ways.size(); ++state) paths.passes[state] = ways[state] > 0 ? 1 : 0;
  for (const State source : sources) paths.count += ways[source];
  return paths;
}

}  // namespace mazelab
