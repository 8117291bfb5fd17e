#include "kinds/maze/rules/rule_space.h"
#include "kinds/maze/rules/shortcuts.h"

namespace mazelab {

RuleSpace::RuleSpace(MazeRules mazeRules) : rules(std::move(mazeRules)), states_(rules) {
  starts = {states_.numberOf(rules.start())};
  statesArePlaces = false;
  isSparse = true;
  mostStates = static_cast<State>(std::min<double>(rules.statesAtMost(), Numbering::mostStates));
}

void RuleSpace::forEachMove(State from, Visitor visit) const {
  rules.forEachMove(stateAt(from), [&](Move move, MazeRules::State next, Cost cost) {
    visit(move, states_.numberOf(next), cost);
  });
}

void RuleSpace::addFacetsOf(State state, Facets& facets) const {
  std::size_t index = 0;
  rules.forEachFacet(stateAt(state), [&](const char* name, std::uint32_t value) {
    if (index == facets.size()) facets.push_back({name});
    facets[index++].values.push_back(value);
  });
}

std::optional<Outcome> RuleSpace::shortcut(State start, Scratch& scratch) const {
  std::optional<Outcome> outcome;
  for (const auto search : {searchBetweenTargets, searchByRuns, sweepPastHazards}) {
    if (!outcome) outcome = search(rules, stateAt(start), scratch);
  }
  if (!outcome || !outcome->found()) return outcome;
  // The rules themselves walk the path, which turns its places into states and adds up its cost.
  std::vector<State>& path = outcome->path;
  path[0] = start;
  outcome->cost = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const Place place = path[step];
    rules.forEachMove(stateAt(path[step - 1]), [&](Move, MazeRules::State next, Cost cost) {
      if (next.cell != place) return;
      path[step] = states_.numberOf(next);
      outcome->cost += cost;
    });
  }
  return outcome;
}

}  // namespace mazelab
