#include "check/log/finding.h"

namespace mazelab {
namespace {

// Whether an entry would have had no children even if it was expanded, as all round it had been reached.
bool hadNowhereToGo(const Replay& replay, Entry entry) {
  const Arrival& arrival = replay[entry];
  if (arrival.state == noState || arrival.takenAt == 0) return false;
  bool hasSteps = false;
  bool hasNew = false;
  replay.course->forEachStep(arrival.state, arrival.heading, [&](State next, Cost /*step*/) {
    const Entry first = replay.entryOf(next, arrival.heading);
    hasSteps = true;
    hasNew |= first == noEntry || replay.queuedAt(first) > arrival.takenAt;
  });
  return hasSteps && !hasNew;
}

}  // namespace

std::optional<Finding> illegalStepOf(const Replay& replay, const Report& report) {
  std::vector<Entry> illegal;
  for (Entry entry = 0; entry < replay.size(); ++entry) {
    if (replay[entry].sort == Arrival::Sort::illegal && replay[replay.search->parents[entry]].isSound)
      illegal.push_back(entry);
  }
  const Entry last = replay.lastTaken();
  const bool seesGoalFromLast = !report.isRight && report.givesWay() && replay.endEntry() == noEntry;
  const bool stopsAtLast =
      !replay.search->isCut && (seesGoalFromLast || replay.leavesSomeWaiting() || replay.isEnd(last));
  const auto isActedOn = [&](Entry entry) {
    return replay[entry].children > 0 || (entry == last && stopsAtLast);
  };
  const auto isDropped = [&](Entry entry) {
    return !isActedOn(entry) && !replay.isEnd(entry) && !hadNowhereToGo(replay, entry);
  };

  // A program may queue every neighbour, and check each when it is taken. Then only those that pass are its
  // steps.
  const bool checksLate =
      std::ranges::count_if(illegal, isDropped) > std::ranges::count_if(illegal, isActedOn);
  const auto first = checksLate ? std::ranges::find_if(illegal, isActedOn) : illegal.begin();
  if (first == illegal.end()) return {};

  const Course& course = *replay.course;
  const Arrival& from = replay[replay.search->parents[*first]];
  const Arrival& to = replay[*first];
  return Finding{FaultKind::illegalStep,
                 from.takenAt,
                 replay.search->lines[*first],
                 from.spot,
                 to.spot,
                 concat({replay.search->isRecursive ? " went to " : " queued ", course.nameOf(to.spot),
                         " from ", course.nameOfState(from.state),
                         checksLate ? ", and it was let through: " : ": ", replay.whyIllegal(*first), "."})};
}

}  // namespace mazelab
