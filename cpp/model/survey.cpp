#include "model/survey.h"

#include <limits>

#include "search/distances.h"
#include "search/trace.h"

namespace mazelab {

Value distancesOf(Puzzle& puzzle, const Value& options) {
  Value anyGoal = options;
  if (!options["from"].isNull()) anyGoal.set("to", options["from"]);
  const Route route = puzzle.route(anyGoal);
  Scratch& scratch = puzzle.scratch();
  Value::Doubles distances(puzzle.size(), std::numeric_limits<double>::infinity());
  if (route.equalCosts) {
    route.space->unwatchedBreadthFirst({.sources = route.sources, .measuresDepths = true}, scratch);
    for (const State state : scratch.flood.states()) distances[state] = scratch.flood.depthOf(state);
    return distances;
  }
  route.space->unwatchedBestFirst({.sources = route.sources, .ranking = {.estimateWeight = 0}}, scratch);
  for (State state = 0; state < distances.size(); ++state) {
    if (scratch.tree.reached(state)) distances[state] = toNumber(scratch.tree.costOf(state));
  }
  return distances;
}

Value shortestPathsOf(Puzzle& puzzle, const Value& options) {
  const Route route = puzzle.route(options);
  ShortestPaths paths = allShortestPaths(*route.space, route.sources, Goals(route.goals), puzzle.scratch());
  Value value;
  value.set("passes", std::move(paths.passes)).set("count", paths.count);
  return value;
}

Value nearestMissOf(Puzzle& puzzle, const Value& options) {
  Value asTheCrowFlies = options;
  const Route route = puzzle.route(asTheCrowFlies.set("heuristic", puzzle.extent() ? "euclidean" : Value()));
  const std::vector<Cost> costs = costsFrom(*route.space, route.sources, puzzle.scratch());
  Value::Bytes reachable(costs.size());
  State nearest = noState;
  std::pair<Cost, Cost> least{noCost, noCost};
  for (State state = 0; state < costs.size(); ++state) {
    if (costs[state] == noCost) continue;
    reachable[state] = 1;
    const std::pair rank{Goals(route.goals).estimate(*route.space, state), costs[state]};
    if (rank >= least) continue;
    least = rank;
    nearest = state;
  }
  Value value;
  value.set("reachable", std::move(reachable)).set("states", puzzle.scratch().tree.pathTo(nearest));
  return value;
}

Value neighboursOf(Puzzle& puzzle, const Value& options) {
  const State state = options.integer("state", 0, static_cast<int>(puzzle.size()) - 1).value_or(0);
  Value::Integers states;
  puzzle.route(options).space->forEachSuccessor(state, [&](State next, Cost) { states.push_back(next); });
  return states;
}

Value queueOf(Puzzle& puzzle, const Value& options) {
  QueuePeek peek(options.integer("step", 0, std::numeric_limits<int>::max()).value_or(0),
                 options.integer("count", 1, 1000).value_or(5));
  puzzle.solve(options, &peek);
  return std::move(peek.head);
}

}  // namespace mazelab
