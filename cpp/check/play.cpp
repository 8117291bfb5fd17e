#include "check/play.h"

#include "check/walk.h"

namespace mazelab {

Progress referee(Solver& solver, const Request& request, std::span<const PlaceName> places, bool wantsHint) {
  const Question question(solver, request);
  const Space& space = *question.space;
  Walk walk;
  for (const PlaceName& place : places) walk.add(solver, place);
  if (places.empty()) walk.places.push_back(question.start);
  const Ruling ruling = ruleOn(walk, question);
  walk.places.resize(ruling.legal());

  Progress progress{judgedPath(walk, ruling), space.unit.toNumber(ruling.cost), ruling.endsAtGoal};
  for (std::size_t step = 0; step < ruling.moves.size(); ++step)
    progress.moves.push_back(space.nameOfMove(ruling.states[step], ruling.moves[step]));
  for (const State state : ruling.states) space.addFacetsOf(state, progress.facets);
  if (ruling.legal() == 0) return progress;
  progress.holding = space.describe(ruling.states.back());
  if (ruling.endsAtGoal) {
    const Cost best = question.best().cost;
    progress.best = space.unit.toNumber(best);
    if (ruling.cost > best) progress.astray = firstStepAstray(ruling, best, question);
  } else if (wantsHint) {
    const Outcome onward = question.bestFrom(ruling.states.back());
    progress.hint = onward.found() ? space.placeOf(onward.path[1]) : noPlace;
  }
  return progress;
}

}  // namespace mazelab
