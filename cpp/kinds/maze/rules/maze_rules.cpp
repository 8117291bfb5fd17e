#include "kinds/maze/rules/maze_rules.h"

#include "search/goals.h"

namespace mazelab {
namespace {

void addToList(std::string& list, std::initializer_list<Fragment> entry, std::string_view separator = ", ") {
  list += concat({list.empty() ? "" : separator, concat(entry)});
}

std::string lettersOf(ItemSet keys) {
  std::string letters;
  for (char key = 'a'; key <= 'z'; ++key) {
    if ((keys & keyOf(key)) != 0) letters += key;
  }
  return letters;
}

std::string sayKeys(ItemSet keys) {
  return keys == 0 ? "no keys" : concat({std::has_single_bit(keys) ? "key " : "keys ", lettersOf(keys)});
}

std::string inWords(unsigned count) {
  constexpr std::array words = {"no",  "one",   "two",   "three", "four", "five",
                                "six", "seven", "eight", "nine",  "ten"};
  return count < words.size() ? words[count] : concat({count});
}

}  // namespace

Turning::Turning(const Request& request, CostUnit unit)
    : eighthTurn(unit.of(request.turnCost.value_or(0) / 2)),
      minRun(request.minRun.value_or(0)),
      maxRun(request.maxRun.value_or(0)) {
  if (request.facing && matters()) firstHeading = static_cast<Direction>(*request.facing);
}

MazeRules::MazeRules(Steps ground, const Request& request)
    : steps(std::move(ground)),
      turning(request, steps.unit()),
      aim(steps.maze(), request),
      hazards(steps.maze()),
      mostBreaks(request.breaks.value_or(0)) {}

// The way to the leg's end by the farthest target that is still wanted, and then the legs that remain.
Cost MazeRules::estimate(State from) const {
  const Goals ends(aim.endsOf(from.leg));
  Cost farthest = ends.distanceToNearest(steps, from.cell);
  for (const auto& [cell, key, stop] : aim.targets) {
    if ((key & aim.wantedKeys & ~from.keys) != 0 || (stop & ~from.stops) != 0)
      farthest = std::max(farthest, steps.distance(from.cell, cell) + ends.distanceToNearest(steps, cell));
  }
  const unsigned laterLegs = aim.legs - 1 - from.leg;
  return farthest + (laterLegs == 0 ? 0 : laterLegs * Goals(aim.ends).distanceToNearest(steps, aim.start));
}

void MazeRules::forEachFacet(State state, FunctionRef<void(const char*, std::uint32_t)> visit) const {
  if (turning.matters()) visit("heading", +state.heading);
  if (turning.hasRuns()) visit("run", +state.run);
  if (aim.allKeys != 0) visit("keys", +state.keys);
  if (!aim.stops.empty()) visit("stops", state.stops);
  if (mostBreaks > 0) visit("breaks", +state.breaks);
  if (!hazards.empty()) visit("time", state.time);
  if (aim.legs > 1) visit("leg", +state.leg);
}

std::string MazeRules::describe(State state) const {
  std::string parts;
  if (state.heading != Turning::noHeading) addToList(parts, {"heading ", nameOfDirection(state.heading)});
  const bool mayBeLonger = turning.maxRun == 0 && state.run == turning.minRun;
  if (state.run > 0) addToList(parts, {+state.run, mayBeLonger ? " or more" : "", " in a line"});
  if (aim.allKeys != 0) addToList(parts, {sayKeys(state.keys)});
  if (!aim.stops.empty())
    addToList(parts, {std::popcount(state.stops), " of ", counted(aim.stops.size(), "stop")});
  if (mostBreaks > 0) addToList(parts, {counted(mostBreaks - state.breaks, "break"), " left"});
  if (!hazards.empty()) addToList(parts, {"time ", state.time});
  if (aim.legs > 1) addToList(parts, {"leg ", state.leg + 1, " of ", aim.legs});
  return parts;
}

std::string MazeRules::whyNot(State from, Place to) const {
  if (to == from.cell) return hazards.empty() ? "it stays where it is" : "a hazard comes to this cell";
  Obstacle obstacle = Obstacle::none;
  steps.forEachMove(from.cell, [&](Direction direction, Place cell, Cost) {
    if (cell == to) obstacle = obstacleTo(from, direction, cell);
  });
  const auto door = static_cast<char>(itemAt(steps.maze(), to));
  switch (obstacle) {
    case Obstacle::wall:
      return "it walks into a wall, with no break left";
    case Obstacle::door:
      return concat({"the door ", door, " needs the key ", lettersOf(keyOf(door))});
    case Obstacle::turningBack:
      return "there is no turning back";
    case Obstacle::shortRun:
      return concat(
          {"only ", inWords(from.run), " in a line so far, and a turn needs ", inWords(turning.minRun)});
    case Obstacle::longRun:
      return concat({inWords(from.run), " in a line already"});
    case Obstacle::hazard:
      return "a hazard comes to that cell";
    default:
      return steps.whyNot(from.cell, to);
  }
}

std::string MazeRules::whyUnfinished(State state) const {
  if (const ItemSet keys = aim.wantedKeys & ~state.keys) return concat({"without the ", sayKeys(keys)});
  if (const ItemSet stops = aim.wantedStops & ~state.stops)
    return concat({"with ", counted(std::popcount(stops), "stop"), " still to visit"});
  if (state.leg + 1U < aim.legs) return concat({"on leg ", state.leg + 1, " of ", aim.legs});
  if (aim.endsLeg(state.leg, state.cell))
    return concat(
        {"after only ", inWords(state.run), " in a line, where the end needs ", inWords(turning.minRun)});
  return aim.endsLeg(state.leg, aim.start) ? "and not back at the start" : "which is not the goal";
}

double MazeRules::statesAtMost() const {
  const double lines =
      turning.matters() ? 1 + steps.directions() * std::max({1U, turning.minRun, turning.maxRun}) : 1;
  const int items = std::popcount(aim.allKeys) + std::popcount(aim.wantedStops);
  return std::ldexp(lines * steps.size() * hazards.period() * (mostBreaks + 1) * aim.legs, items);
}

std::string MazeRules::whyMany() const {
  std::string causes;
  const auto multiplies = [&](std::string_view rule, double factor) {
    addToList(causes, {rule, " may multiply them by ", factor}, "; ");
  };
  const auto doubles = [&](std::size_t count, std::string_view noun) {
    if (count > 0) addToList(causes, {"each of the ", counted(count, noun), " may double them"}, "; ");
  };
  doubles(std::popcount(aim.allKeys), "key");
  doubles(aim.stops.size(), "stop");
  if (!hazards.empty()) multiplies("the hazards' cycle", hazards.period());
  if (mostBreaks > 0) multiplies("breaks", mostBreaks + 1);
  if (turning.hasRuns()) {
    multiplies(turning.maxRun > 0 ? "maxRun" : "minRun",
               steps.directions() * std::max(turning.minRun, turning.maxRun));
  } else if (turning.matters()) {
    multiplies("turnCost", steps.directions());
  }
  if (aim.legs > 1) multiplies("the legs", aim.legs);
  return causes;
}

}  // namespace mazelab
