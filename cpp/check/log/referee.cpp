#include "check/log/referee.h"

#include <set>

#include "check/log/searches.h"
#include "check/log/timeline.h"

namespace mazelab {
namespace {

// The cost of the way that a search found, which it may have seen without queueing its last step.
Cost costFoundBy(const Replay& replay) {
  const Course& course = *replay.course;
  const Entry end = replay.endEntry();
  if (end != noEntry && !replay.isTwoSided()) return replay[end].cost;
  Cost found = noCost;
  const auto meet = [&](State state, Heading heading, Cost cost) {
    const Heading opposite = heading == Heading::forwards ? Heading::backwards : Heading::forwards;
    const Cost rest = course.isEnd(state, heading) ? 0 : replay.costOf(state, opposite);
    if (rest != noCost) found = std::min(found, cost + rest);
  };
  for (const Arrival& arrival : replay.arrivals) {
    if (arrival.isSound) meet(arrival.state, arrival.heading, arrival.cost);
  }
  const Arrival& last = replay[replay.lastTaken()];
  if (last.isSound)
    course.forEachStep(last.state, last.heading,
                       [&](State next, Cost step) { meet(next, last.heading, last.cost + step); });
  return found;
}

// Says where a search goes round in circles, if it does.
std::string remarkOn(const Replay& replay) {
  constexpr Cost suspiciouslyOften = 50;
  Costs times;
  for (const Entry entry : replay.search->takes) {
    const Arrival& arrival = replay[entry];
    if (arrival.isSound && arrival.children > 0 && ++times[arrival.state] == suspiciouslyOften) {
      return concat({"It expands ", replay.course->nameOfState(arrival.state),
                     " again and again: does it remember where it has been?"});
    }
  }
  return "";
}

class Referee {
 public:
  Referee(Course& course, const ProgramLog& log, const Report& report)
      : course_(course), log_(log), report_(report), searches_(searchesIn(log, course, report)) {}

  LogVerdict judge() {
    if (searches_.own.empty()) {
      if (searches_.others.empty() || isInStages()) return {};
      const Replay& replay = searches_.others.front();
      return verdictOf(replay, report_.isRight ? std::nullopt : std::optional(falseStartOf(replay)));
    }
    const auto finder =
        std::ranges::find_if(searches_.own, [&](const Replay& each) { return findsBest(each); });
    const bool isBestFound = finder != searches_.own.end();
    const Replay& chief = isBestFound ? *finder : searches_.own.front();
    // A right answer is doubted only where the states are plain to see.
    if (report_.isRight)
      return verdictOf(chief, course_.space().statesArePlaces ? illegalStepOf(chief, report_) : std::nullopt);
    for (const Replay& replay : searches_.own) {
      if (auto finding = firstWrongStep(replay, isBestFound)) return verdictOf(replay, std::move(finding));
    }
    if (const Replay* surplus = searchFromTooMany()) return verdictOf(*surplus, falseStartOf(*surplus));
    LogVerdict verdict = verdictOf(chief, isBestFound ? wrongReportOf(chief) : wrongEndOf(chief));
    if (!verdict.fault) verdict.remark = remarkOn(chief);
    return verdict;
  }

 private:
  // A program may measure the ways between keys or stops first, with searches that know no rule but walls.
  bool isInStages() const {
    std::set<Place> origins;
    for (const Replay& replay : searches_.others) origins.insert(replay[0].spot.place);
    return !course_.space().statesArePlaces && origins.size() + searches_.own.size() > 2;
  }

  // Where there are many starts, a search that also begins elsewhere explains an answer that is too low.
  const Replay* searchFromTooMany() const {
    const bool isTooLow = report_.given && report_.expected && *report_.given < *report_.expected;
    if (!isTooLow || course_.space().starts.size() < 2) return nullptr;
    const auto isAlike = [&](const Replay& other) {
      return !other.starts.empty() || other.search->takeLine == searches_.own.back().search->takeLine;
    };
    const auto found = std::ranges::find_if(searches_.others, isAlike);
    return found != searches_.others.end() ? &*found : nullptr;
  }

  bool findsBest(const Replay& replay) {
    const Cost found = costFoundBy(replay);
    // A search that stands beside the goal and reports no way has not seen it.
    const bool deniesIt = replay.endEntry() == noEntry && !report_.givesWay();
    if (course_.best().status == Status::stopped) return false;
    return found == course_.best().cost && (found == noCost ? !replay.search->isCut : !deniesIt);
  }

  std::optional<Finding> firstWrongStep(const Replay& replay, bool isBestFound) {
    const bool isOneOfMany = !replay.starts.empty() && replay.starts.size() < course_.space().starts.size();
    if (isInStages()) return {};
    std::optional<Finding> first = illegalStepOf(replay, report_);
    const auto consider = [&](std::optional<Finding> finding) {
      if (finding && (!first || finding->take < first->take)) first = std::move(finding);
    };
    consider(wrongCostOf(replay, report_));
    // Searches from each start may share what they learn, and so rightly give up early.
    // Two halves may both have a place of a best way, and yet never meet there.
    const bool mayKnowBetter = isBestFound || (log_.isCut && &replay != &searches_.own.front());
    if (isOneOfMany ? mayKnowBetter : findsBest(replay) && !replay.isTwoSided()) return first;
    // Where states may be skipped a lapse is weak evidence, and none against a program that is only slow.
    if (!course_.space().statesArePlaces && (first || (replay.search->isCut && !report_.given))) return first;
    const Outcome best = isOneOfMany ? course_.bestFrom(replay.starts) : course_.best();
    if (!isOneOfMany || costFoundBy(replay) != best.cost) consider(lapseOf(replay, best, report_));
    return first;
  }

  Finding falseStartOf(const Replay& replay) const {
    const Spot& spot = replay[replay.falseStart].spot;
    const Spot start = course_.namedStart();
    const bool hasOneStart = course_.space().starts.size() == 1 && replay.starts.empty();
    const std::string why = spot == start ? ", where no way can begin."
                            : hasOneStart ? concat({", but the start is ", course_.nameOf(start), "."})
                                          : ", which is no start.";
    return {FaultKind::wrongStart,
            0,
            replay.search->lines[replay.falseStart],
            {},
            spot,
            concat({" begins the search at ", course_.nameOf(spot), why})};
  }

  std::optional<Finding> wrongReportOf(const Replay& replay) const {
    if (!report_.given) return {};
    const Entry end = replay.endEntry();
    const bool hasWay = costFoundBy(replay) != noCost;
    return Finding{
        FaultKind::wrongReport,
        static_cast<std::uint32_t>(replay.search->takes.size()),
        replay.search->reportLine,
        {},
        end != noEntry ? std::optional(replay[end].spot) : std::nullopt,
        concat({" reports ", report_.givesWay() ? concat({*report_.given}) : "no way", ", but the search ",
                hasWay ? "had found a best way: the mistake is in how that is counted or reported."
                       : "had rightly found that there is no way."})};
  }

  // No step is wrong, and yet no search found a best way.
  std::optional<Finding> wrongEndOf(const Replay& replay) {
    if (replay.search->isCut || isInStages()) return {};
    if (auto omitted = omittedStart()) return omitted;
    const Arrival& last = replay[replay.lastTaken()];
    if (costFoundBy(replay) != noCost) return wrongReportOf(replay);
    if (!last.isSound || !report_.given || !searches_.others.empty() || log_.isCut) return {};
    Finding finding{FaultKind::wrongReport,
                    last.takenAt,
                    replay.search->reportLine,
                    {},
                    last.spot,
                    concat({" reports after the search stopped at ", course_.nameOfState(last.state),
                            ", which is not the goal."})};
    for (const State goal :
         replay.runsBackwards || course_.extent() == nullptr ? std::vector<State>() : course_.space().goals) {
      const Spot spot = course_.spotOf(course_.space().placeOf(goal));
      // A program that tests its neighbours for the goal takes that step without queueing it.
      const bool countsOneMore = *report_.given == course_.numberOf(last.cost) + 1;
      if (!countsOneMore || !areNear(last.spot, spot, course_)) continue;
      finding = {FaultKind::illegalStep,
                 last.takenAt,
                 replay.search->reportLine,
                 last.spot,
                 spot,
                 concat({" ends the search with the step from ", course_.nameOf(last.spot),
                         " to the goal: ", course_.whyNoStep(last.state, last.heading, spot), "."})};
    }
    return finding;
  }

  std::optional<Finding> omittedStart() {
    if (log_.isCut || course_.space().starts.size() < 2 || !course_.best().found()) return {};
    const State start = course_.best().path.front();
    const auto covers = [&](const Replay& each) {
      return each.runsBackwards || std::ranges::count(each.starts, start) > 0;
    };
    if (std::ranges::any_of(searches_.own, covers)) return {};
    return Finding{FaultKind::wrongStart,
                   0,
                   searches_.own.back().search->lines[0],
                   {},
                   course_.spotOf(course_.space().placeOf(start)),
                   concat({course_.nameOfState(start), " is a start too, and no search began there."})};
  }

  LogVerdict verdictOf(const Replay& replay, std::optional<Finding> finding) const {
    Timeline timeline(replay, finding ? finding->take : 0);
    LogVerdict verdict{.fit = searches_.fit,
                       .events = std::move(timeline.events),
                       .stepLines = std::move(timeline.stepLines)};
    const RecordedSearch& search = *replay.search;
    verdict.reading = concat({search.isRecursive ? "the calls of " : "the frontier ",
                              inQuotes(search.frontier), ", with places as ", replay.reading.describe(),
                              replay.isTwoSided()    ? ", from both ends"
                              : replay.runsBackwards ? ", searching from the goal"
                                                     : "",
                              search.isCut ? ", as far as it was recorded" : ""});
    if (!finding) return verdict;
    const SourceLine& line = log_.lines[finding->line];
    const auto named = [&](const std::optional<Spot>& spot) {
      return spot ? std::optional(course_.placeNameOf(*spot)) : std::nullopt;
    };
    const std::string subject = concat({"Line ", line.line, line.file.empty() ? "" : " of ", line.file});
    (report_.isRight ? verdict.doubt : verdict.fault) =
        WrongStep{finding->kind,
                  timeline.stepOf(finding->take),
                  line,
                  named(finding->from),
                  named(finding->to),
                  finding->words.starts_with(' ') ? subject + finding->words : finding->words};
    return verdict;
  }

  Course& course_;
  const ProgramLog& log_;
  const Report& report_;
  Searches searches_;
};

}  // namespace

LogVerdict refereeProgram(Solver& solver, const Request& request, const ProgramLog& log,
                          const Report& report) {
  Course course(solver, request);
  return Referee(course, log, report).judge();
}

}  // namespace mazelab
