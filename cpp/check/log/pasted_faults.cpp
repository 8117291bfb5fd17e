#include "check/log/pasted_faults.h"

#include "check/log/referee.h"
#include "check/log/replay.h"

namespace mazelab {

Comparison::Comparison(const PastedLog& pasted, const Course& rules)
    : log(pasted), course(rules), least(rules.leastCosts(rules.originsOf(pasted.heading), pasted.heading)) {
  for (std::size_t row = 0; row < log.rows.size(); ++row) firstRows.emplace(log.rows[row].spot.place, row);
}

void Comparison::forEachWayIn(Place to, FunctionRef<void(Place, Cost)> visit) const {
  if (to != noPlace)
    course.forEachStep(to, log.heading == Heading::forwards ? Heading::backwards : Heading::forwards, visit);
}

const PastedLog::Row* Comparison::illegalSourceOf(std::size_t row,
                                                  FunctionRef<bool(const PastedLog::Row&)> suits) const {
  const Spot& to = log.rows[row].spot;
  const auto distanceTo = [&](const Spot& from) {
    if (course.extent() != nullptr)
      return std::abs(from.point.x - to.point.x) + std::abs(from.point.y - to.point.y);
    int unlike = 0;
    for (std::size_t index = 0; index < std::min(from.name.size(), to.name.size()); ++index)
      unlike += from.name[index] != to.name[index] ? 1 : 0;
    return unlike;
  };
  const PastedLog::Row* nearest = nullptr;
  for (const PastedLog::Row& earlier : std::span(log.rows).first(row)) {
    const bool isNearer = nearest == nullptr || distanceTo(earlier.spot) < distanceTo(nearest->spot);
    if (isNearer && areNear(earlier.spot, to, course) && suits(earlier)) nearest = &earlier;
  }
  return nearest;
}

WrongStep Comparison::fault(FaultKind kind, std::size_t row, std::optional<Spot> from, const Spot& to,
                            const std::string& words) const {
  const int line = log.rows[row].line;
  const std::string subject = log.layout == PastedLog::Layout::table ? "The table" : concat({"Line ", line});
  return {kind,
          row + 1,
          {"", line},
          from ? std::optional(course.placeNameOf(*from)) : std::nullopt,
          course.placeNameOf(to),
          words.starts_with(' ') ? subject + words : words};
}

WrongStep Comparison::illegalStep(std::size_t row, const Spot& from) const {
  const Spot& to = log.rows[row].spot;
  return fault(FaultKind::illegalStep, row, from, to,
               concat({" reaches ", course.nameOf(to), " from ", course.nameOf(from), ": ",
                       course.whyNoStep(from.place, log.heading, to), "."}));
}

WrongStep Comparison::missedStep(Place from, Place to) const {
  return fault(FaultKind::missedStep, std::min(rowOf(from), log.rows.size() - 1), course.spotOf(from),
               course.spotOf(to),
               concat({course.nameOfState(to), " is a legal step from ", course.nameOfState(from),
                       firstRows.contains(to) ? ", and was reached only by a longer way."
                                              : ", and was never reached."}));
}

namespace {

std::optional<WrongStep> wrongStartOf(const Comparison& comparison) {
  const Course& course = comparison.course;
  const Spot& first = comparison.log.rows[0].spot;
  bool isRight = comparison.leastCostOf(first.place) == 0;
  // A program that prints what it queues leaves the start out.
  comparison.forEachWayIn(first.place, [&](Place from, Cost /*step*/) {
    isRight |= comparison.leastCostOf(from) == 0 && !comparison.firstRows.contains(from);
  });
  if (!isRight) {
    return comparison.fault(FaultKind::wrongStart, 0, {}, first,
                            concat({" begins at ", course.nameOf(first), ", but the start is ",
                                    course.nameOf(course.namedStart()), "."}));
  }
  const std::vector<State>& starts = course.space().starts;
  if (starts.size() == 1 || comparison.log.heading == Heading::backwards) return {};
  for (const State start : starts) {
    const std::size_t row = comparison.rowOf(start);
    if (row < starts.size() && row < comparison.log.rows.size() &&
        comparison.log.rows[row].cost == comparison.log.rows[0].cost)
      continue;
    return comparison.fault(
        FaultKind::wrongStart, 0, {}, course.spotOf(start),
        concat({course.nameOfState(start), " is a start too, and is not among the first places."}));
  }
  return {};
}

// Each row is a step. Its parent is the earlier row from which it is cheapest to come.
void addTimeline(const Comparison& comparison, LogVerdict& verdict) {
  const PastedLog& log = comparison.log;
  Costs costs;
  verdict.stepLines.push_back(0);
  for (const PastedLog::Row& row : log.rows) {
    const Place place = row.spot.place;
    // The timeline ends at a place that it cannot show.
    if (place == noPlace) return;
    State parent = noState;
    Cost cost = comparison.leastCostOf(place) == 0 ? 0 : noCost;
    comparison.forEachWayIn(place, [&](Place from, Cost step) {
      if (costs.contains(from) && costs[from] + step < cost)
        std::tie(parent, cost) = std::pair(from, costs[from] + step);
    });
    const auto [known, isNew] = costs.emplace(place, cost == noCost ? 0 : cost);
    const auto shown = static_cast<float>(
        log.layout == PastedLog::Layout::visits ? comparison.course.numberOf(known->second) : row.cost);
    if (isNew) verdict.events.add(EventLog::reach, place, parent, shown);
    verdict.events.add(EventLog::expand, place, parent, shown);
    verdict.stepLines.push_back(row.line);
  }
}

}  // namespace

LogVerdict refereePastedLog(Solver& solver, const Request& request, std::string_view text) {
  Course course(solver, request);
  if (!course.space().statesArePlaces || !course.space().hasPredecessors)
    fail("not-applicable",
         {"under these rules a state is more than its place, which a pasted log does not show"});
  const PastedLog log = readPastedLog(text, course);
  const Comparison comparison(log, course);
  LogVerdict verdict{.reading = log.reading, .fault = wrongStartOf(comparison)};
  if (!verdict.fault)
    verdict.fault = log.layout == PastedLog::Layout::visits ? firstWrongVisit(comparison)
                                                            : firstWrongDistance(comparison);
  addTimeline(comparison, verdict);
  if (verdict.fault) verdict.fault->step = std::min(verdict.fault->step, verdict.stepLines.size() - 1);
  const auto isEnd = [&](const PastedLog::Row& row) {
    return row.spot.place != noPlace && course.isEnd(row.spot.place, log.heading);
  };
  if (!verdict.fault && std::ranges::none_of(log.rows, isEnd))
    verdict.remark = "The log does not reach the goal.";
  return verdict;
}

}  // namespace mazelab
