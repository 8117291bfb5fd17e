#include "check/question.h"

#include "check/results.h"
#include "model/kind.h"

namespace mazelab {

Question::Question(Solver& asked, const Request& given, int askedPart)
    : solver(asked), puzzle(asked.puzzle), rulebook(puzzle.rulebook()), request(given.rulesAlone()) {
  if (rulebook.hasParts) request.part = part = askedPart != 0 ? askedPart : given.part.value_or(1);
  countsWords = given.count == Count::words;
  if (countsWords && !rulebook.hasWords)
    fail("not-applicable", {"a ", puzzle.kind().name, " has no words to count"});
  space = solver.pose(request);
  start = solver.namedStart(request);
}

Question::~Question() = default;

State Question::startAt(Place place) const {
  if (space->statesArePlaces) return std::ranges::binary_search(space->starts, place) ? place : noState;
  for (const State state : space->starts) {
    if (space->placeOf(state) == place) return state;
  }
  return noState;
}

bool Question::mayBeGoal(Place place) const {
  return place != noPlace && (!space->statesArePlaces || space->isGoal(place));
}

Question::Step Question::stepTo(State from, Place to) const {
  Step cheapest;
  space->forEachMove(from, [&](Move move, State next, Cost cost) {
    if (cost < cheapest.cost && space->placeOf(next) == to) cheapest = {move, next, cost};
  });
  return cheapest;
}

Outcome Question::bestAmong(std::span<const State> starts) const {
  if (starts.size() == 1) {
    if (std::optional<Outcome> quick = space->shortcut(starts[0], solver.scratch)) return std::move(*quick);
  }
  if (space->deepens) return finish(space->deepen({.starts = starts, .budget = Search::unlimited}, nullptr));
  const bool mayGuide = space->whyEstimateOvershoots.empty();
  return Method(mayGuide ? Algorithm::astar : Algorithm::dijkstra).run(*space, starts, solver.scratch);
}

double Question::figureOf(Cost cost) const {
  return cost == noCost ? noWay : space->unit.toNumber(cost) + (countsPlaces() ? 1 : 0);
}

}  // namespace mazelab
