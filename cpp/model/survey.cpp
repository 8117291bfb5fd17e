#include "model/survey.h"

#include "search/shortest_paths.h"

namespace mazelab {
namespace {

// Searches the whole space, and visits each state that can be reached with its least cost.
void forEachReachable(const Space& space, Scratch& scratch, FunctionRef<void(State, Cost)> visit) {
  space.bestFirst({.starts = space.starts, .ranking = byCostAlone, .isExhaustive = true}, scratch);
  for (State state = 0, count = space.size(); state < count; ++state) {
    if (scratch.tree.reached(state)) visit(state, scratch.tree.costOf(state));
  }
}

// The places of a space's states may be numbered as they are asked for, so the list grows to hold each.
template <class T>
T& entryOf(std::vector<T>& byPlace, Place place, T absent) {
  if (place >= byPlace.size()) byPlace.resize(place + 1, absent);
  return byPlace[place];
}

// Stops a search at the first state of a place.
struct Arrival final : Observer {
  Arrival(const Space& searched, Place wanted) : space(searched), place(wanted) {}
  Order expand(State state, Cost /*cost*/, State /*parent*/) override {
    if (space.placeOf(state) != place) return space.isGoal(state) ? Order::skip : Order::proceed;
    found = state;
    return Order::stop;
  }

  const Space& space;
  Place place;
  State found = noState;
};

}  // namespace

std::vector<double> distancesOf(Solver& solver, Request request) {
  if (request.from) request.to = request.from;
  const auto space = solver.pose(request);
  std::vector<double> distances(solver.placeCount(), Result::noWay);
  const Query sweep{.starts = space->starts, .isExhaustive = true, .measuresDepths = true};
  if (space->hasEqualCosts && space->flood(sweep, solver.scratch)) {
    for (const State state : solver.scratch.flood.states())
      distances[state] = solver.scratch.flood.depthOf(state);
    return distances;
  }
  forEachReachable(*space, solver.scratch, [&](State state, Cost cost) {
    double& least = entryOf(distances, space->placeOf(state), Result::noWay);
    least = std::min(least, space->unit.toNumber(cost));
  });
  return distances;
}

PlacesOnShortestPaths shortestPathsOf(Solver& solver, const Request& request) {
  const auto space = solver.pose(request);
  const ShortestPaths paths = allShortestPaths(*space, solver.scratch);
  std::vector<std::uint8_t> passes(solver.placeCount());
  for (const State state : paths.states) entryOf<std::uint8_t>(passes, space->placeOf(state), 0) = 1;
  return {std::move(passes), paths.count};
}

NearestMiss nearestMissOf(Solver& solver, Request request) {
  request.heuristic = solver.puzzle.grid() != nullptr ? std::optional(Heuristic::euclidean) : std::nullopt;
  const auto space = solver.pose(request);
  std::vector<std::uint8_t> reachable(solver.placeCount());
  State nearest = noState;
  std::pair<Cost, Cost> least{noCost, noCost};
  forEachReachable(*space, solver.scratch, [&](State state, Cost cost) {
    entryOf<std::uint8_t>(reachable, space->placeOf(state), 0) = 1;
    const std::pair rank{space->estimate(state), cost};
    if (rank >= least) return;
    least = rank;
    nearest = state;
  });
  std::vector<State> path = solver.scratch.tree.pathTo(nearest);
  space->toPlaces(path);
  return {std::move(reachable), std::move(path)};
}

std::vector<Place> neighboursOf(Solver& solver, const Request& request, Place place) {
  const auto space = solver.pose(request);
  Arrival arrival(*space, place);
  if (!space->statesArePlaces)
    finish(Method(Algorithm::bfs).begin(*space, space->starts, solver.scratch, arrival));
  const State state = space->statesArePlaces ? place : arrival.found;
  std::vector<Place> places;
  if (state != noState)
    space->forEachMove(state, [&](Move, State next, Cost) { places.push_back(space->placeOf(next)); });
  return places;
}

}  // namespace mazelab
