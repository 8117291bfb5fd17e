#include "check/log/course.h"

#include <queue>

#include "check/rulebook.h"

namespace mazelab {

Cost costIn(const Costs& costs, State state) {
  const auto found = costs.find(state);
  return found == costs.end() ? noCost : found->second;
}

Course::Course(Solver& solver, const Request& request)
    : solver_(solver),
      space_(solver.pose(request)),
      extent_(solver.puzzle.grid() != nullptr ? &solver.puzzle.grid()->cells : nullptr),
      namedStart_(solver.namedStart(request)) {
  for (const State start : space_->starts) {
    const Place place = space_->placeOf(start);
    startAt_.emplace(place, start);
    hasWaiting_ |= stepTo(start, Heading::forwards, place).first != noState;
  }
}

Spot Course::spotOf(Place place) const {
  return extent_ != nullptr ? Spot{place, extent_->pointOf(place)} : Spot{place, {}, solver_.nameOf(place)};
}

Spot Course::spotAt(Point point) const {
  return {extent_->contains(point) ? extent_->stateOf(point) : noPlace, point};
}

Place Course::placeNamed(const std::string& name) {
  const auto [known, isNew] = placesByName_.emplace(name, noPlace);
  try {
    if (isNew) known->second = solver_.placeAt(name, "entry");
  } catch (const Error&) {
    return noPlace;
  }
  return known->second;
}

Spot Course::spotNamed(const std::string& name) {
  std::string joined = name;
  std::erase(joined, ' ');
  const std::size_t length = solver_.nameOf(namedStart_).size();
  const bool isNumber = !joined.empty() && joined.find_first_not_of("0123456789") == std::string::npos;
  const bool lacksZeros = isNumber && joined == name && joined.size() < length;
  for (const std::string& form :
       {joined, name, lacksZeros ? std::string(length - name.size(), '0') + name : name}) {
    if (const Place place = placeNamed(form); place != noPlace) return spotOf(place);
  }
  return {noPlace, {}, joined};
}

PlaceName Course::placeNameOf(const Spot& spot) const {
  return extent_ != nullptr ? PlaceName(spot.point) : PlaceName(spot.name);
}

std::string Course::nameOf(const Spot& spot) const {
  if (extent_ != nullptr) return mazelab::nameOf(spot.point);
  return spot.place == noPlace ? inQuotes(spot.name) : spot.name;
}

std::string Course::nameOfState(State state) const {
  const std::string held = space_->describe(state);
  return concat(
      {solver_.nameOf(space_->placeOf(state)), held.empty() ? "" : " [", held, held.empty() ? "" : "]"});
}

void Course::forEachStep(State from, Heading heading, FunctionRef<void(State, Cost)> visit) const {
  const auto step = [&](Move /*move*/, State next, Cost cost) { visit(next, cost); };
  if (heading == Heading::forwards) {
    space_->forEachMove(from, step);
  } else {
    space_->forEachMoveInto(from, step);
  }
}

std::pair<State, Cost> Course::stepTo(State from, Heading heading, Place to) const {
  std::pair<State, Cost> cheapest{noState, noCost};
  forEachStep(from, heading, [&](State next, Cost cost) {
    if (cost < cheapest.second && space_->placeOf(next) == to) cheapest = {next, cost};
  });
  return cheapest;
}

std::string Course::whyNoStep(State from, Heading heading, const Spot& to) const {
  if (to.place == noPlace && extent_ != nullptr) return "it leaves the board";
  if (to.place == noPlace) {
    try {
      solver_.placeAt(to.name, "entry");
    } catch (const Error& error) {
      return error.message;
    }
  }
  const Place here = space_->placeOf(from);
  if (to.place == here && !hasWaiting_) return "it stays where it is";
  if (heading == Heading::forwards) return space_->whyNot(from, to.place);
  // A wall or a dead end is best named as what cannot be entered.
  const bool isBarredBothWays = stepTo(from, Heading::forwards, to.place).first == noState;
  return isBarredBothWays ? space_->whyNot(from, to.place)
                          : concat({"the search runs backwards, and ", space_->whyNot(to.place, here)});
}

std::string Course::lettersOfStep(State from, State to) const {
  if (!solver_.puzzle.rulebook().hasLetters) return "";
  const auto letterOf = [&](State state) {
    return static_cast<char>('a' + solver_.puzzle.grid()->cells[space_->placeOf(state)]);
  };
  return concat({" (", letterOf(from), " to ", letterOf(to), ")"});
}

const std::vector<State>& Course::originsOf(Heading heading) const {
  return heading == Heading::forwards ? space_->starts : space_->goals;
}

State Course::originAt(Place place, Heading heading) const {
  if (heading == Heading::forwards) return startAt_.contains(place) ? startAt_.at(place) : noState;
  const bool canRunBackwards = space_->hasPredecessors && space_->statesArePlaces;
  return canRunBackwards && place != noPlace && space_->isGoal(place) ? place : noState;
}

bool Course::isEnd(State state, Heading heading) const {
  return heading == Heading::forwards ? space_->isGoal(state) : startAt_.contains(state);
}

const Outcome& Course::best() {
  if (!best_) best_ = bestFrom(space_->starts);
  return *best_;
}

Outcome Course::bestFrom(std::span<const State> starts) {
  try {
    const Ranking ranking = space_->whyEstimateOvershoots.empty() ? Ranking{.reopens = true} : byCostAlone;
    return space_->bestFirst({.starts = starts, .ranking = ranking}, solver_.scratch);
  } catch (const Error&) {
    return {.status = Status::stopped};
  }
}

Costs Course::leastCosts(std::span<const State> origins, Heading heading) const {
  constexpr std::size_t mostStates = 1 << 20;
  using Waiting = std::pair<Cost, State>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
  for (const State origin : origins) waiting.emplace(0, origin);
  Costs costs;
  while (!waiting.empty() && costs.size() < mostStates) {
    const Waiting nearest = waiting.top();
    waiting.pop();
    if (!costs.emplace(nearest.second, nearest.first).second) continue;
    forEachStep(nearest.second, heading, [&](State next, Cost step) {
      if (!costs.contains(next)) waiting.emplace(nearest.first + step, next);
    });
  }
  return costs;
}

}  // namespace mazelab
