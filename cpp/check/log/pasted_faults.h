#pragma once

#include "check/log/pasted_log.h"

namespace mazelab {

// A pasted log beside the truth. Its states are its places.
struct Comparison {
  Comparison(const PastedLog& pasted, const Course& rules);

  Cost leastCostOf(Place place) const { return costIn(least, place); }
  // The first row that has a place, or the number of rows.
  std::size_t rowOf(Place place) const {
    return firstRows.contains(place) ? firstRows.at(place) : log.rows.size();
  }
  // Visits each place from which a step leads to this one.
  void forEachWayIn(Place to, FunctionRef<void(Place, Cost)> visit) const;
  // An earlier row from which a program may have stepped to this one against the rules, or null.
  const PastedLog::Row* illegalSourceOf(std::size_t row,
                                        FunctionRef<bool(const PastedLog::Row&)> suits) const;

  // `words` follow the name of the row's line if they begin with a space.
  WrongStep fault(FaultKind kind, std::size_t row, std::optional<Spot> from, const Spot& to,
                  const std::string& words) const;
  WrongStep illegalStep(std::size_t row, const Spot& from) const;
  WrongStep missedStep(Place from, Place to) const;

  const PastedLog& log;
  const Course& course;
  Costs least;
  std::unordered_map<Place, std::size_t> firstRows;
};

// For places in the order of their visits.
std::optional<WrongStep> firstWrongVisit(const Comparison& comparison);
// For places with costs.
std::optional<WrongStep> firstWrongDistance(const Comparison& comparison);

}  // namespace mazelab
