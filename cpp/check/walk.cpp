#include "check/walk.h"

namespace mazelab {

void Walk::add(const Extent& extent, Point point) {
  places.push_back(extent.contains(point) ? extent.stateOf(point) : noPlace);
  if (!extent.contains(point)) stray = "it leaves the board";
}

void Walk::add(Solver& solver, const PlaceName& name) {
  if (const MarkedGrid* grid = solver.puzzle.grid()) return add(grid->cells, pointIn(name, "step"));
  try {
    places.push_back(solver.placeAt(name, "entry"));
  } catch (const Error& error) {
    places.push_back(noPlace);
    if (stray.empty()) stray = error.message;
  }
}

Ruling ruleOn(const Walk& walk, const Question& question) {
  Ruling ruling;
  if (walk.places.empty()) return ruling;
  State here = question.startAt(walk.places[0]);
  if (here == noState) {
    ruling.fault =
        walk.places[0] == question.start ? "the start is a dead end" : "it does not begin at the start";
    return ruling;
  }
  const Space& space = *question.space;
  ruling.states.push_back(here);
  for (const Place to : std::span(walk.places).subspan(1)) {
    const Question::Step step = question.stepTo(here, to);
    if (step.cost == noCost) {
      ruling.fault = to == noPlace                         ? walk.stray
                     : to == here && space.statesArePlaces ? "it stays where it is"
                                                           : space.whyNot(here, to);
      break;
    }
    here = step.state;
    ruling.states.push_back(here);
    ruling.moves.push_back(step.move);
    ruling.cost += step.cost;
  }
  ruling.endsAtGoal = space.isGoal(here);
  return ruling;
}

std::size_t firstStepAstray(const Ruling& ruling, Cost best, const Question& question) {
  // A walk that has left the shortest paths never returns to one, so halving finds the step. A few guided
  // searches cost less than the distance to each of a large lock's codes.
  const std::vector<State>& states = ruling.states;
  std::size_t low = 0;
  for (std::size_t high = states.size() - 1; low < high;) {
    const std::size_t middle = (low + high) / 2;
    Cost total = question.bestFrom(states[middle]).cost;
    for (std::size_t step = 0; step < middle; ++step)
      total += question.space->costOfMove(states[step], states[step + 1]);
    if (total == best) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

JudgedPath judgedPath(const Walk& walk, const Ruling& ruling) {
  JudgedPath path{{walk.places.begin(), std::ranges::find(walk.places, noPlace)}};
  if (!ruling.fault.empty()) path.fault = Fault{ruling.legal(), ruling.fault};
  return path;
}

std::string sayStep(std::span<const Place> places, std::size_t step, Namer nameOf) {
  const bool arrives = places[step] != noPlace;
  return concat({"Step ", step, ", from ", nameOf(places[step - 1]), arrives ? " to " : "",
                 arrives ? nameOf(places[step]) : "", ","});
}

std::string sayFault(const Walk& walk, const Ruling& ruling, Namer nameOf) {
  return concat({ruling.legal() == 0 ? "The path" : sayStep(walk.places, ruling.legal(), nameOf),
                 " is illegal: ", ruling.fault, "."});
}

}  // namespace mazelab
