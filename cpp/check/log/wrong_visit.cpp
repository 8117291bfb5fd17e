#include <cmath>
#include <functional>
#include <queue>

#include "check/log/pasted_faults.h"

namespace mazelab {
namespace {

// What a correct search may have ordered its visits by.
using Priority = std::function<double(Place)>;

std::vector<Priority> prioritiesOf(const Comparison& comparison) {
  const Course& course = comparison.course;
  const auto cost = [&](Place place) {
    return course.numberOf(std::min(comparison.leastCostOf(place), noCost / 2));
  };
  std::vector<Priority> priorities{cost};
  // A program may print a place when it queues it.
  priorities.emplace_back([&, cost](Place place) {
    double first = cost(place);
    comparison.forEachWayIn(place, [&](Place from, Cost /*step*/) { first = std::min(first, cost(from)); });
    return first;
  });
  if (comparison.log.heading == Heading::backwards) return priorities;
  priorities.emplace_back(
      [&, cost](Place place) { return cost(place) + course.numberOf(course.space().estimate(place)); });
  return priorities;
}

// The first row that is visited while a better place waits, and that place.
struct Overtaking {
  std::size_t row;
  Place passed = noPlace;
};

Overtaking firstOvertaking(const Comparison& comparison, const Priority& priority, std::size_t rows) {
  using Keyed = std::pair<double, Place>;
  std::priority_queue<Keyed, std::vector<Keyed>, std::greater<>> open;
  const auto offer = [&](State next, Cost /*step*/) {
    // A search that stops when it sees the goal need not visit it.
    const bool mayBeLeft =
        comparison.course.isEnd(next, comparison.log.heading) && !comparison.firstRows.contains(next);
    if (comparison.leastCostOf(next) != 0) open.emplace(priority(next) + (mayBeLeft ? 1 : 0), next);
  };
  for (std::size_t row = 0; row < rows; ++row) {
    const Place place = comparison.log.rows[row].spot.place;
    if (comparison.rowOf(place) < row) continue;
    while (!open.empty() && comparison.rowOf(open.top().second) <= row) open.pop();
    if (!open.empty() && open.top().first < priority(place) - 1e-6) return {row, open.top().second};
    comparison.course.forEachStep(place, comparison.log.heading, offer);
  }
  return {rows};
}

// The visited place from which it is cheapest to come to this one before a row, or noPlace.
Place bestWayIn(const Comparison& comparison, Place to, std::size_t row, Cost* cost = nullptr) {
  std::pair<Cost, std::size_t> best{noCost, row};
  Place bestFrom = noPlace;
  comparison.forEachWayIn(to, [&](Place from, Cost step) {
    const Cost before = comparison.leastCostOf(from);
    if ((comparison.rowOf(from) >= row && before != 0) || before == noCost) return;
    if (const std::pair way(before + step, comparison.rowOf(from)); way < best)
      std::tie(best, bestFrom) = std::pair(way, from);
  });
  if (cost != nullptr) *cost = best.first;
  return bestFrom;
}

// Whether the visits could be those of A* with some estimate: each comes by a best way, and one is to the
// goal.
bool couldBeGuided(const Comparison& comparison) {
  bool arrives = false;
  for (std::size_t row = 0; row < comparison.log.rows.size(); ++row) {
    const Place place = comparison.log.rows[row].spot.place;
    Cost cost = 0;
    if (comparison.leastCostOf(place) != 0) bestWayIn(comparison, place, row, &cost);
    if (cost != comparison.leastCostOf(place)) return false;
    arrives |= comparison.course.isEnd(place, comparison.log.heading);
  }
  return arrives;
}

// Whether the visits up to a row go out ring by ring, as those of breadth-first search and Dijkstra's do.
bool spreadsEvenly(const Comparison& comparison, std::size_t rows) {
  Costs logged;
  Cost farthest = 0;
  std::size_t returns = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const Place place = comparison.log.rows[row].spot.place;
    // A place's cost is taken from the latest way in, as the program may have missed a better one.
    Cost cost = comparison.leastCostOf(place) == 0 ? 0 : noCost;
    Cost dearest = 0;
    comparison.forEachWayIn(place, [&](Place from, Cost step) {
      if (!logged.contains(from)) return;
      dearest = std::max(dearest, logged[from] + step);
      if (logged[from] + step >= farthest) cost = std::min(cost, logged[from] + step);
    });
    if (logged.contains(place)) continue;
    returns += cost == noCost ? 1 : 0;
    logged[place] = cost == noCost ? dearest : cost;
    farthest = logged[place];
  }
  return returns == 0;
}

}  // namespace

std::optional<WrongStep> firstWrongVisit(const Comparison& comparison) {
  const std::vector<PastedLog::Row>& rows = comparison.log.rows;
  const Course& course = comparison.course;
  std::size_t legal = 1;
  while (legal < rows.size() && (comparison.leastCostOf(rows[legal].spot.place) == 0 ||
                                 bestWayIn(comparison, rows[legal].spot.place, legal) != noPlace))
    ++legal;

  const std::vector<Priority> priorities = prioritiesOf(comparison);
  const Overtaking unguided = firstOvertaking(comparison, priorities[0], legal);
  Overtaking latest = unguided;
  for (const Priority& priority : std::span(priorities).subspan(1)) {
    if (const Overtaking other = firstOvertaking(comparison, priority, legal); other.row > latest.row)
      latest = other;
  }
  const bool isEven = spreadsEvenly(comparison, legal);
  const bool isInOrder =
      latest.passed == noPlace || (!isEven && legal == rows.size() && couldBeGuided(comparison));
  if (isInOrder && legal == rows.size()) return {};
  if (!isInOrder && isEven)
    return comparison.missedStep(bestWayIn(comparison, unguided.passed, unguided.row), unguided.passed);
  if (legal < rows.size()) {
    const Spot& spot = rows[legal].spot;
    if (const auto* from =
            comparison.illegalSourceOf(legal, [](const PastedLog::Row& /*row*/) { return true; }))
      return comparison.illegalStep(legal, from->spot);
    return comparison.fault(
        FaultKind::illegalStep, legal, {}, spot,
        concat({" visits ", course.nameOf(spot), ", to which no step leads from any earlier place."}));
  }
  const Spot& spot = rows[latest.row].spot;
  return comparison.fault(
      FaultKind::wrongOrder, latest.row, course.spotOf(latest.passed), spot,
      concat({" visits ", course.nameOf(spot), " while ", course.nameOfState(latest.passed),
              ", which is nearer, is still waiting."}));
}

}  // namespace mazelab
