#include <cmath>

#include "check/log/pasted_faults.h"

namespace mazelab {
namespace {

class Distances {
 public:
  explicit Distances(const Comparison& comparison)
      : comparison_(comparison), course_(comparison.course), rows_(comparison.log.rows) {
    // Some programs count the first place.
    const bool beginsAtOrigin = comparison.leastCostOf(rows_[0].spot.place) == 0;
    offset_ = beginsAtOrigin && rows_[0].cost == 1 ? 1 : 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      std::size_t& best = bestRows_.try_emplace(rows_[row].spot.place, row).first->second;
      if (rows_[row].cost < rows_[best].cost) best = row;
    }
  }

  std::optional<WrongStep> firstWrong() const {
    const std::optional<Suspect> omitted = nearestOmission();
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (isRight(row) || (sourceOf(row) != noPlace && rows_[row].cost > trueCostOf(rows_[row].spot.place)))
        continue;
      if (omitted && omitted->cost < std::min(rows_[row].cost, trueCostOf(rows_[row].spot.place))) break;
      return impossible(row);
    }
    return omitted ? std::optional(describe(*omitted)) : std::nullopt;
  }

 private:
  // A place that a best step from a right one leads to, and which the log lacks or has at too high a cost.
  struct Suspect {
    Place from;
    Place to;
    double cost;
  };

  // A log may round its costs to two decimals, at each step.
  static bool isClose(double one, double other) {
    return std::abs(one - other) < 0.011 + 0.003 * other * (std::floor(other) == other ? 0 : 1);
  }
  double trueCostOf(Place place) const {
    const Cost cost = comparison_.leastCostOf(place);
    return cost == noCost ? INFINITY : course_.numberOf(cost) + offset_;
  }
  bool isRight(std::size_t row) const {
    const double truth = trueCostOf(rows_[row].spot.place);
    return std::isfinite(truth) && isClose(rows_[row].cost, truth);
  }
  bool hasRightly(Place place) const { return bestRows_.contains(place) && isRight(bestRows_.at(place)); }

  // An earlier place whose cost and one legal step make this row's, or noPlace.
  Place sourceOf(std::size_t row) const {
    Place source = noPlace;
    comparison_.forEachWayIn(rows_[row].spot.place, [&](Place from, Cost step) {
      if (comparison_.rowOf(from) >= row) return;
      for (const std::size_t earlier : {comparison_.rowOf(from), bestRows_.at(from)}) {
        if (isClose(rows_[row].cost, rows_[earlier].cost + course_.numberOf(step))) source = from;
      }
    });
    return source;
  }

  // The cost below which the search must have expanded every place, and so have every step's end right. One
  // that stops at the goal, or is guided to it, leaves the rest unfinished.
  double expandedBelow() const {
    double goalCost = INFINITY;
    double farthest = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const Place place = rows_[row].spot.place;
      if (isRight(row) && course_.isEnd(place, comparison_.log.heading))
        goalCost = std::min(goalCost, rows_[row].cost);
      if (const Place source = sourceOf(row); source != noPlace)
        farthest = std::max(farthest, rows_[bestRows_.at(source)].cost);
    }
    const bool lacksNothing = bestRows_.size() >= comparison_.least.size();
    const bool stopsShort = !std::isfinite(goalCost) && comparison_.log.layout == PastedLog::Layout::table;
    if (lacksNothing || stopsShort) return INFINITY;
    return farthest > goalCost || !std::isfinite(goalCost) ? farthest : 0;
  }

  std::optional<Suspect> nearestOmission() const {
    const double bound = expandedBelow();
    std::optional<Suspect> nearest;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const Place from = rows_[row].spot.place;
      if (!isRight(row) || rows_[row].cost >= bound || course_.isEnd(from, comparison_.log.heading)) continue;
      course_.forEachStep(from, comparison_.log.heading, [&](State next, Cost step) {
        const bool isBest = comparison_.leastCostOf(from) + step == comparison_.leastCostOf(next);
        const double cost = trueCostOf(next);
        // A list that stops early has only the places that were taken.
        const bool isDue = cost <= bound || bestRows_.contains(next);
        if (isBest && isDue && !hasRightly(next) && (!nearest || cost < nearest->cost))
          nearest = {from, next, cost};
      });
    }
    return nearest;
  }

  WrongStep wrongCost(std::size_t row, Place from) const {
    const Spot& spot = rows_[row].spot;
    const double truth = trueCostOf(spot.place);
    const std::string instead =
        !std::isfinite(truth) ? "no way leads there"
        : from == noPlace     ? concat({"it should have ", truth})
                              : concat({"the step from ", course_.nameOfState(from), " makes it ", truth});
    return comparison_.fault(
        FaultKind::wrongCost, row, from == noPlace ? std::nullopt : std::optional(course_.spotOf(from)), spot,
        concat({" gives ", course_.nameOf(spot), " the cost ", rows_[row].cost, ", but ", instead, "."}));
  }

  // A cost that is too low, or that no step from an earlier place gives.
  WrongStep impossible(std::size_t row) const {
    const Place place = rows_[row].spot.place;
    const auto isOneBefore = [&](const PastedLog::Row& earlier) {
      const bool isIllegal =
          course_.stepTo(earlier.spot.place, comparison_.log.heading, place).first == noState;
      const bool isNextDoor =
          course_.extent() == nullptr || earlier.spot.point.x == rows_[row].spot.point.x ||
          earlier.spot.point.y == rows_[row].spot.point.y || !std::isfinite(trueCostOf(place));
      return isIllegal && isNextDoor &&
             (isClose(earlier.cost + 1, rows_[row].cost) || !std::isfinite(trueCostOf(place)));
    };
    if (const auto* from =
            rows_[row].cost < trueCostOf(place) ? comparison_.illegalSourceOf(row, isOneBefore) : nullptr)
      return comparison_.illegalStep(row, from->spot);
    Place best = noPlace;
    comparison_.forEachWayIn(place, [&](Place from, Cost step) {
      if (hasRightly(from) && comparison_.leastCostOf(from) + step == comparison_.leastCostOf(place))
        best = from;
    });
    return wrongCost(row, best);
  }

  WrongStep describe(const Suspect& suspect) const {
    if (!bestRows_.contains(suspect.to)) return comparison_.missedStep(suspect.from, suspect.to);
    const std::size_t row = bestRows_.at(suspect.to);
    if (sourceOf(row) == noPlace) return impossible(row);
    if (comparison_.log.layout == PastedLog::Layout::table) return wrongCost(row, suspect.from);
    const bool isOutOfTurn = !std::ranges::is_sorted(rows_, {}, &PastedLog::Row::cost);
    if (!isOutOfTurn) return comparison_.missedStep(suspect.from, suspect.to);
    WrongStep fault = wrongCost(row, suspect.from);
    fault.kind = FaultKind::wrongOrder;
    return fault;
  }

  const Comparison& comparison_;
  const Course& course_;
  const std::vector<PastedLog::Row>& rows_;
  double offset_ = 0;
  // For each place, the row with its least cost.
  std::unordered_map<Place, std::size_t> bestRows_;
};

}  // namespace

std::optional<WrongStep> firstWrongDistance(const Comparison& comparison) {
  return Distances(comparison).firstWrong();
}

}  // namespace mazelab
