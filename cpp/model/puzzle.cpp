#include "model/puzzle.h"

namespace mazelab {

Solution Puzzle::solve(const Value& options, Observer* observer) {
  return search(route(options), options, observer);
}

Solution Puzzle::search(const Route& route, const Value& options, Observer* observer) {
  const Method method = Method::read(options, asksForGuidance(options) ? Algorithm::astar : route.fastest);
  if (method.algorithm == Algorithm::jps) {
    fail("not-applicable", {"jps jumps along the open rows of a maze, and a ", kind(), " has none"});
  }
  return {method.run(*route.space, route.sources, Goals(route.goals), scratch_, observer), method,
          caveatOf(method, route)};
}

void Puzzle::edit(const Value& /*changes*/) {
  fail("not-applicable",
       {"only mazes and hills are edited in place: open a ", kind(), "'s changed board instead"});
}

bool asksForGuidance(const Value& options) {
  return !options["heuristic"].isNull() || !options["weight"].isNull() || !options["tieBreak"].isNull();
}

std::string caveatOf(const Method& method, const Route& route) {
  if (method.algorithm == Algorithm::dfs) return "Depth-first search takes the first way that it finds.";
  if (method.algorithm == Algorithm::greedy)
    return "Greedy search heads for the goal and ignores the cost so far.";
  if (method.algorithm == Algorithm::bfs && !route.equalCosts) {
    return "Breadth-first search finds the fewest steps, and here steps differ in cost.";
  }
  if (method.usesEstimate() && route.estimateMayOvershoot) {
    return "Manhattan distance overestimates where diagonal moves are allowed.";
  }
  if (method.ranking.estimateWeight > Ranking::whole) {
    const double weight = static_cast<double>(method.ranking.estimateWeight) / Ranking::whole;
    return concat({"With a weight of ", weight, " the path may cost up to ", weight, " times the best."});
  }
  return "";
}

Value toValue(Solution solution, const Puzzle& puzzle) {
  Outcome& outcome = solution.outcome;
  Value result;
  result.set("kind", puzzle.kind())
      .set("found", outcome.found())
      .set("cost", outcome.found() ? Value(toNumber(outcome.cost)) : Value())
      .set("steps", outcome.found() ? Value(outcome.path.size() - 1) : Value())
      .set("expanded", outcome.expanded)
      .set("peakFrontier", outcome.peakFrontier)
      .set("algorithm", solution.method.name())
      .set("exact", solution.caveat.empty() && outcome.status != Outcome::Status::stopped);
  if (outcome.status == Outcome::Status::stopped) {
    result.set("outOfBudget", true);
    solution.caveat = concat({"The search spent its budget of ", solution.method.budget,
                              " expansions before it could tell whether there is a way."});
  }
  if (!solution.caveat.empty()) result.set("caveat", std::move(solution.caveat));
  if (puzzle.extent() == nullptr) {
    Value names = Value::list();
    for (const State state : outcome.path) names.push(puzzle.nameOf(state));
    result.set("path", std::move(names));
  }
  result.set("states", std::move(outcome.path));
  if (const auto* extras = solution.extras.as<Value::Record>()) {
    for (const Value::Field& field : *extras) result.set(field.name, field.value);
  }
  return result;
}

}  // namespace mazelab
