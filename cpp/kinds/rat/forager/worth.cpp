#include "kinds/rat/forager/worth.h"

#include <algorithm>

namespace mazelab::rat {
namespace {

Points roundTrip(const Rules& rules, int steps) { return 2 * rules.stepCost() * steps + rules.actionCost; }

}  // namespace

bool betterEaten(const Chart& chart, Point piece) {
  const Knowledge& known = chart.known();
  const Rules& rules = known.rules();
  // An exit that is still unseen is about as far as the known cells are wide.
  const int steps = known.exit() ? chart[piece].toExit : 2 * blocksBetween(known.least(), known.most());
  const int actions = 2 * std::max(steps, 1) + 3;
  // While the search goes on, the contest's limit goes on growing.
  const bool inTime = (!rules.limit && !chart.allFound()) || known.actionsLeft() > actions + steps;
  return !inTime || rules.eatPoints > rules.dropPoints - roundTrip(rules, steps);
}

std::optional<Action> wayToTake(const Chart& chart, Point piece, int steps) {
  const Knowledge& known = chart.known();
  const Rules& rules = known.rules();
  const bool grabs = !known.carrying() && rules.dropPoints - rules.actionCost > rules.eatPoints &&
                     leavesTimeToExit(chart, piece, steps + 2);
  if (!grabs && !(betterEaten(chart, piece) && leavesTimeToExit(chart, piece, steps + 1)))
    return std::nullopt;
  const int detour = known.exit() ? steps + chart[piece].toExit - chart[known.position()].toExit : steps;
  const Points gain = grabs ? rules.dropPoints - rules.actionCost : rules.eatPoints;
  if (gain - rules.actionCost <= detour * rules.stepCost()) return std::nullopt;
  return grabs ? Action::grab : Action::eat;
}

bool leavesTimeToExit(const Chart& chart, Point end, int actions) {
  const Knowledge& known = chart.known();
  return !known.exit() || actions + chart[end].toExit + (known.carrying() ? 2 : 1) <= known.actionsLeft();
}

bool worthSearching(const Chart& chart) {
  const Knowledge& known = chart.known();
  if (!known.exit()) return true;
  if (known.unseenCheese() <= 0) return false;
  // Few mazes are less open than this, and to guess low is to search on.
  constexpr double leastOpenShare = 0.2;
  constexpr double stepsPerCell = 1.5;
  const Rules& rules = known.rules();
  const Point span = known.most() - known.least() + Point{1, 1};
  const double openShare = std::max(leastOpenShare, known.openCells() / (1.0 * span.x * span.y));
  const double unseen = openShare * known.briefing().width * known.briefing().height - known.openCells();
  const double steps = std::max(1.0, stepsPerCell * unseen / (known.unseenCheese() + 1));
  return steps * static_cast<double>(rules.stepCost()) <
         static_cast<double>(std::max(rules.dropPoints, rules.eatPoints));
}

}  // namespace mazelab::rat
