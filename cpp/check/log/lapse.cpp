#include "check/log/wrong_order.h"

namespace mazelab {
namespace {

// A legal step by which a search would have come to a state more cheaply than it ever did.
struct LostStep {
  Entry from;
  State to;
  Cost cost;
};

// The entries whose expansion was under way when the search stopped.
std::vector<bool> unfinishedEntries(const Replay& replay) {
  std::vector<bool> unfinished(replay.size());
  const RecordedSearch& search = *replay.search;
  const Entry last = replay.lastTaken();
  const bool hasArrived = replay.isEnd(last) || replay.isTwoSided();
  if (!search.isCut && !replay.leavesSomeWaiting() && !hasArrived) return unfinished;
  unfinished[last] = true;
  for (Entry entry = last; search.isRecursive && entry != noEntry; entry = search.parents[entry])
    unfinished[entry] = true;
  for (Entry entry = replay.size(); entry-- > 0;) {
    const bool turnWaits = replay[entry].sort == Arrival::Sort::turn && replay[entry].takenAt == 0;
    if (turnWaits && replay[search.parents[entry]].sort != Arrival::Sort::turn)
      unfinished[search.parents[entry]] = true;
  }
  return unfinished;
}

std::optional<LostStep> firstLostStep(const Replay& replay, Cost best, const Report& report) {
  const Course& course = *replay.course;
  const std::vector<bool> unfinished = unfinishedEntries(replay);
  // A program that tests for the goal among the neighbours never queues it.
  const bool testsNeighbours = replay.endEntry() == noEntry && report.givesWay();
  std::optional<LostStep> lost;
  for (const Entry entry : replay.search->takes) {
    const Arrival& arrival = replay[entry];
    if (!arrival.isSound || unfinished[entry] || replay.isEnd(entry)) continue;
    const Heading opposite = arrival.heading == Heading::forwards ? Heading::backwards : Heading::forwards;
    course.forEachStep(arrival.state, arrival.heading, [&](State next, Cost step) {
      const Cost cost = arrival.cost + step;
      const bool isNeedless = cost > best || course.originAt(next, arrival.heading) != noState ||
                              (testsNeighbours && course.isEnd(next, arrival.heading)) ||
                              replay.entryOf(next, opposite) != noEntry;
      if (!lost && !isNeedless && cost < replay.costOf(next, arrival.heading)) lost = {entry, next, cost};
    });
    if (lost) break;
  }
  return lost;
}

// Where a state is more than its place, programs rightly skip states that others outdo. So only a step of a
// best way counts.
std::optional<LostStep> lostStepOnWay(const Replay& replay, const Outcome& best) {
  Cost cost = 0;
  for (std::size_t index = 1; index < best.path.size(); ++index) {
    cost += replay.course->space().costOfMove(best.path[index - 1], best.path[index]);
    if (replay.costOf(best.path[index], Heading::forwards) <= cost) continue;
    const Entry from = replay.entryOf(best.path[index - 1], Heading::forwards);
    if (from == noEntry || replay[from].takenAt == 0 || unfinishedEntries(replay)[from]) return {};
    return LostStep{from, best.path[index], cost};
  }
  return {};
}

// Whether the search ever expands a state again, having found a cheaper way. Then any order will do.
bool correctsItself(const Replay& replay) {
  Costs expanded;
  for (const Entry entry : replay.search->takes) {
    const Arrival& arrival = replay[entry];
    if (arrival.sort != Arrival::Sort::step || !arrival.isSound || arrival.children == 0) continue;
    const auto [known, isNew] = expanded.emplace(arrival.state, arrival.cost);
    if (!isNew && arrival.cost < known->second) return true;
  }
  return false;
}

// Whether the step was lost because the search thought that it knew better.
bool wasPassedOver(const Replay& replay, const LostStep& lost, bool byPlaceAlone) {
  const Arrival& from = replay[lost.from];
  const Place target = replay.course->space().placeOf(lost.to);
  for (Entry entry = 0; entry < replay.size(); ++entry) {
    const Arrival& other = replay[entry];
    if (!other.isSound || entry == lost.from) continue;
    const bool isEarlier = replay.queuedAt(entry) < from.takenAt || replay.search->isRecursive;
    const bool isTarget = byPlaceAlone ? other.spot.place == target : other.state == lost.to;
    const bool isSame = byPlaceAlone ? other.spot == from.spot : other.state == from.state;
    if (isEarlier && (isTarget || (isSame && from.children == 0 && other.children > 0))) return true;
  }
  return false;
}

Finding missedStep(const Replay& replay, const LostStep& lost) {
  const Course& course = *replay.course;
  const Arrival& from = replay[lost.from];
  const Cost known = replay.costOf(lost.to, from.heading);
  const std::string step = concat(
      {course.nameOfState(lost.to), " is a legal step ", from.heading == Heading::backwards ? "back " : "",
       "from ", course.nameOfState(from.state), course.lettersOfStep(from.state, lost.to)});
  std::string words =
      concat({step, known == noCost ? ", and was never queued." : ", and was not queued from there."});
  if (known != noCost && wasPassedOver(replay, lost, false)) {
    words = concat({step, " at cost ", course.numberOf(lost.cost), ", but it kept the cost ",
                    course.numberOf(known), " of an earlier way."});
  } else if (!course.space().statesArePlaces && wasPassedOver(replay, lost, true)) {
    words +=
        " The search had been there before in another state: does its set of visited states leave out part "
        "of the state?";
  }
  return {FaultKind::missedStep,
          from.takenAt,
          replay.search->putLine,
          from.spot,
          course.spotOf(course.space().placeOf(lost.to)),
          words};
}

// The search ended on a dearer way, with nothing out of turn before.
std::optional<Finding> earlyStop(const Replay& replay, Cost best) {
  const Entry end = replay.endEntry();
  if (end == noEntry || replay[end].takenAt != 0 || replay[end].cost <= best) return {};
  const Course& course = *replay.course;
  return Finding{
      FaultKind::wrongOrder,
      replay.queuedAt(end),
      replay.search->reportLine,
      replay[replay.search->parents[end]].spot,
      replay[end].spot,
      concat({" reports ", course.nameOf(replay[end].spot), " as soon as it is queued, at cost ",
              course.numberOf(replay[end].cost), ": a cost is final only when its place is taken."})};
}

}  // namespace

std::optional<Finding> lapseOf(const Replay& replay, const Outcome& best, const Report& report) {
  const std::optional<LostStep> lost = replay.course->space().statesArePlaces
                                           ? firstLostStep(replay, best.cost, report)
                                           : lostStepOnWay(replay, best);
  if (replay.isTwoSided()) return lost ? std::optional(missedStep(replay, *lost)) : std::nullopt;
  if (lost) {
    const bool mayBeOrder = wasPassedOver(replay, *lost, false) && !correctsItself(replay);
    const auto outOfTurn = mayBeOrder ? takeOutOfTurn(replay, replay[lost->from].takenAt) : std::nullopt;
    return outOfTurn ? outOfTurn : missedStep(replay, *lost);
  }
  const Arrival& last = replay[replay.lastTaken()];
  bool hasArrived = replay.endEntry() != noEntry;
  if (last.isSound) {
    replay.course->forEachStep(last.state, last.heading, [&](State next, Cost /*step*/) {
      hasArrived |= replay.course->isEnd(next, last.heading);
    });
  }
  // One that goes on to correct itself, and leaves nothing waiting, has found the best way in the end.
  const bool leavesSome = replay.leavesSomeWaiting() || replay.isEnd(replay.lastTaken());
  if (!hasArrived || !leavesSome) return {};
  const auto outOfTurn = takeOutOfTurn(replay, replay.search->takes.size());
  return outOfTurn ? outOfTurn : earlyStop(replay, best.cost);
}

}  // namespace mazelab
