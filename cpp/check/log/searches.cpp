#include "check/log/searches.h"

#include <map>

#include "check/log/cost_columns.h"
#include "check/log/fit.h"

namespace mazelab {
namespace {

// The searches of one line share a reading, so it is worked out only for the first few.
class Readings {
 public:
  explicit Readings(Course& course) : course_(course) {}

  std::optional<Replay> replay(const RecordedSearch& search) {
    constexpr int mostTries = 4;
    Known& known = byLine_[search.takeLine];
    const bool isFresh = known.tries++ < mostTries;
    const std::optional<PlaceReading> reading = isFresh ? bestReadingOf(search, course_) : known.reading;
    if (!reading || !reading->suits(search.columns)) return {};
    Replay replayed(search, *reading, course_);
    if (const double fit = isFresh ? fitOf(replayed) : 0; fit > known.fit)
      known = {reading, fit, known.tries};
    return replayed;
  }

 private:
  struct Known {
    std::optional<PlaceReading> reading;
    double fit = 0;
    int tries = 0;
  };
  Course& course_;
  std::map<std::uint32_t, Known> byLine_;
};

// How likely it is that the answer came from this search.
double claimOf(const Replay& replay, double fit, const Report& report) {
  const auto sound = std::ranges::count_if(
      replay.arrivals, [](const Arrival& each) { return each.isSound || each.children == 0; });
  const bool gaveAnswer = report.given && endsWithNumber(replay, *report.given);
  return fit + static_cast<double>(sound) / replay.size() / 2 + (replay.endEntry() != noEntry ? 0.5 : 0) +
         (gaveAnswer ? 1 : 0);
}

}  // namespace

Searches searchesIn(const ProgramLog& log, Course& course, const Report& report) {
  struct Rival {
    std::size_t index;
    double claim;
  };
  Readings readings(course);
  Searches searches;
  std::map<std::pair<std::vector<State>, bool>, Rival> byOrigins;
  double bestOtherFit = 0;
  for (const RecordedSearch& search : log.searches) {
    std::optional<Replay> replay = readings.replay(search);
    const double fit = replay ? fitOf(*replay) : 0;
    if (fit == 0) continue;
    if (replay->falseStart != noEntry) {
      searches.others.push_back(std::move(*replay));
      if (fit > bestOtherFit) std::swap(searches.others.front(), searches.others.back());
      bestOtherFit = std::max(fit, bestOtherFit);
      continue;
    }
    const Rival rival{searches.own.size(), claimOf(*replay, fit, report)};
    searches.fit = std::max(searches.fit, rival.claim);
    const auto [known, isNew] = byOrigins.try_emplace({replay->starts, replay->runsBackwards}, rival);
    if (isNew) {
      searches.own.push_back(std::move(*replay));
    } else if (rival.claim > known->second.claim) {
      searches.own[known->second.index] = std::move(*replay);
      known->second.claim = rival.claim;
    }
  }
  // A container that was only ever given the start says nothing where there is a real search.
  const auto hasMoves = [](const Replay& replay) {
    return replay.size() > static_cast<Entry>(std::ranges::count(replay.search->parents, noEntry));
  };
  const auto isNoise = [&](const Replay& replay) {
    const auto isRival = [&](const Replay& other) {
      return hasMoves(other) && other.search->takeLine != replay.search->takeLine;
    };
    return !hasMoves(replay) && std::ranges::any_of(searches.others, isRival);
  };
  std::erase_if(searches.own, isNoise);
  return searches;
}

}  // namespace mazelab
