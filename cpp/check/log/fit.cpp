#include "check/log/fit.h"

#include <unordered_set>

#include "check/log/cost_columns.h"

namespace mazelab {
namespace {

using Sort = Arrival::Sort;

// Readings are compared on this many entries. Fewer may all lie on flat ground, where any reading is legal.
constexpr std::size_t sampledEntries = 3000;

class Share {
 public:
  void add(bool holds) {
    ++all_;
    held_ += holds ? 1 : 0;
  }
  std::size_t count() const { return all_; }
  double value() const { return all_ == 0 ? 1 : static_cast<double>(held_) / static_cast<double>(all_); }

 private:
  std::size_t all_ = 0;
  std::size_t held_ = 0;
};

// Whether entries lie near their parents and apart from their siblings. It rules out most readings at little
// cost.
bool looksLikeMoves(const RecordedSearch& search, const PlaceReading& reading, Course& course) {
  constexpr std::size_t tried = 120;
  if (course.extent() == nullptr && reading.spotOf(0, search.columns, course).place == noPlace) return false;
  Share near;
  Share apart;
  for (Entry entry = 1; entry < search.parents.size() && near.count() < tried; ++entry) {
    const Entry parent = search.parents[entry];
    if (parent == noEntry) continue;
    const Spot spot = reading.spotOf(entry, search.columns, course);
    const Spot from = reading.spotOf(parent, search.columns, course);
    near.add(areNear(from, spot, course));
    // Where states have a heading, siblings may share a place and differ in the step that they will make.
    if (!course.space().statesArePlaces) {
      apart.add(spot != from);
    } else if (search.parents[entry - 1] == parent) {
      apart.add(spot != reading.spotOf(entry - 1, search.columns, course));
    }
  }
  return near.value() >= 0.6 && (apart.value() >= 0.2 || apart.count() == 0);
}

// Of the places that expanded entries could step to, the share that the search has.
double coverageOf(const Replay& replay) {
  std::unordered_set<Place> places;
  for (const Arrival& arrival : replay.arrivals) places.insert(arrival.spot.place);
  Share covered;
  for (const Arrival& arrival : replay.arrivals) {
    if (arrival.children == 0 || arrival.state == noState) continue;
    replay.course->forEachStep(arrival.state, arrival.heading, [&](State next, Cost /*step*/) {
      covered.add(places.contains(replay.course->space().placeOf(next)));
    });
  }
  return covered.value();
}

}  // namespace

double fitOf(const Replay& replay) {
  const bool beginsRightly = replay.falseStart == noEntry;
  Share legal;
  Share onBoard;
  bool hasMoves = false;
  for (Entry entry = 0; entry < replay.size(); ++entry) {
    const Arrival& arrival = replay[entry];
    hasMoves |= arrival.children > 0;
    // A false start may lie in a wall, from which no step is legal.
    if (!beginsRightly && replay.search->parents[entry] == replay.falseStart) continue;
    // An illegal entry that leads nowhere may have been queued only to be checked when it is taken.
    if (arrival.isMove() && (arrival.children > 0 || arrival.sort == Sort::step))
      legal.add(arrival.sort == Sort::step);
    if (arrival.children > 0) onBoard.add(arrival.spot.place != noPlace);
  }
  if (!hasMoves) return beginsRightly ? 0.1 : 0;
  if (legal.count() >= 8 && legal.value() < 0.3) return 0;
  const double coverage = coverageOf(replay);
  // The fewer steps there are to go by, the more a right start counts.
  const double forStart = 0.3 + 3 / (3 + static_cast<double>(onBoard.count()));
  // A search that is flawless but for its start outweighs one that merely has the start right.
  const bool isFlawless = legal.count() >= 8 && legal.value() == 1 && coverage > 0.9;
  return 2 * legal.value() + coverage + onBoard.value() / 2 + costAgreementOf(replay) / 2 +
         (beginsRightly ? forStart : 0) + (isFlawless ? 0.45 : 0);
}

std::optional<PlaceReading> bestReadingOf(const RecordedSearch& search, Course& course) {
  const auto origins = static_cast<std::size_t>(std::ranges::count(search.parents, noEntry));
  std::optional<PlaceReading> best;
  double bestFit = 0;
  for (const PlaceReading& reading : placeReadingsOf(search.columns, course)) {
    if (!looksLikeMoves(search, reading, course)) continue;
    const Replay sample(search, reading, course, origins + sampledEntries);
    // Only its start bears out a shifted reading, or one whose steps cannot be judged without a state.
    const bool isFarFetched =
        sample.falseStart != noEntry && (reading.origin != 0 || !course.space().statesArePlaces);
    const double fit = fitOf(sample) * reading.likelihood() * (isFarFetched ? 0.6 : 1);
    if (fit > bestFit) {
      best = reading;
      bestFit = fit;
    }
  }
  return best;
}

}  // namespace mazelab
