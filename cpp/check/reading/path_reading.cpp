#include "check/reading/path_reading.h"

#include <algorithm>
#include <unordered_map>

#include "check/reading/drawn_path.h"

namespace mazelab {
namespace {

class PathReader {
 public:
  PathReader(const Question& question, FunctionRef<void(PathReading&)> visit)
      : question_(question),
        extent_(question.puzzle.grid() != nullptr ? &question.grid().cells : nullptr),
        visit_(visit) {}

  std::string readGrid(const Printed& printout) {
    DrawnPath drawn = readDrawnPath(printout.text, question_);
    const bool breaksOff = !drawn.text.empty() && drawn.walk.places.empty();
    PathReading reading{
        {drawn.text, &printout, Trust::always, extent_->height() < 3, 2 * drawn.walk.places.size()}};
    reading.notation = "a board with the path drawn in";
    reading.isDrawn = true;
    reading.walk = std::move(drawn.walk);
    offer(reading);
    board_ = drawn.text;

    forEachStepListing(printout, [&](const StepListing& listing) { readSteps(listing); });
    forEachPointListing(printout, extent_->width(), std::max(extent_->width(), extent_->height()),
                        [&](const PointListing& listing) {
                          readPoints(listing);
                          readOffsets(listing);
                        });
    if (!breaksOff) return {};
    return concat(
        {"the marks on this board do not form one path: from the start they break off or branch near ",
         question_.solver.nameOf(drawn.breaksOffAt)});
  }

  void readNames(const Printed& printout) {
    std::unordered_map<std::string, bool> known;
    const auto isName = [&](std::string_view word) {
      const auto [entry, isNew] = known.try_emplace(std::string(word));
      if (isNew) entry->second = walkOf({&entry->first, 1}, false).places[0] != noPlace;
      return entry->second;
    };
    forEachNameListing(printout, isName, [&](const NameListing& listing) {
      for (const bool backward : {false, true}) {
        PathReading reading{listing, nullptr, "a list"};
        reading.backward = backward;
        reading.walk = walkOf(listing.names, backward);
        offer(reading);
      }
    });
    if (question_.rulebook.nameAfterSlide)
      forEachStepListing(printout, [&](const StepListing& listing) { readSlides(listing); });
  }

 private:
  // Some programs print where the blank goes, and others where the tile does.
  void readSlides(const StepListing& listing) {
    for (const bool ofTiles : {false, true}) {
      PathReading reading{
          listing, nullptr,
          ofTiles ? "the ways in which the tiles slide" : "the ways in which the blank moves"};
      std::string here = question_.solver.nameOf(question_.start);
      reading.walk.add(question_.solver, here);
      for (const Direction step : listing.steps) {
        if (step >= straightDirections) return;
        here = question_.rulebook.nameAfterSlide(here, ofTiles ? opposite(step) : step);
        if (here.empty()) break;
        reading.walk.add(question_.solver, here);
      }
      if (here.empty()) {
        reading.walk.places.push_back(noPlace);
        reading.walk.stray = "it leaves the tray";
      }
      offer(reading);
    }
  }

  Walk walkOf(std::span<const std::string> names, bool backward) const {
    Walk walk;
    for (std::size_t index = 0; index < names.size(); ++index)
      walk.add(question_.solver, names[backward ? names.size() - 1 - index : index]);
    return walk;
  }

  void readPoints(const PointListing& listing) {
    constexpr std::array<std::string_view, 4> notations = {
        "x, y pairs counted from 0", "row, column pairs counted from 0", "x, y pairs counted from 1",
        "row, column pairs counted from 1"};
    const std::vector<Point>& points = listing.points;
    for (const bool backward : {false, true}) {
      for (std::size_t way = 0; way < (listing.isNumbered ? 1 : notations.size()); ++way) {
        PathReading reading{
            listing,      nullptr,          listing.isNumbered ? "cells numbered row by row" : notations[way],
            way % 2 == 1, way >= 2 ? 1 : 0, backward};
        const auto pointAt = [&](std::size_t index) {
          const Point point = points[backward ? points.size() - 1 - index : index];
          return (reading.rowFirst ? Point{point.y, point.x} : point) - Point{reading.origin, reading.origin};
        };
        // Most readings touch neither end, and a long one is not worth building to learn that.
        const Point last = pointAt(points.size() - 1);
        const bool endsAtGoal = extent_->contains(last) && question_.mayBeGoal(extent_->stateOf(last));
        if (!endsAtGoal && startsNear(pointAt(0)).empty()) continue;
        for (std::size_t index = 0; index < points.size(); ++index)
          reading.walk.add(*extent_, pointAt(index));
        offer(reading);
      }
    }
  }

  // Pairs such as (0, 1) and (-1, 0) may be the steps, and not the places.
  void readOffsets(const PointListing& listing) {
    if (listing.isSlight || listing.isNumbered) return;
    for (const bool rowFirst : {false, true}) {
      StepListing offsets{listing, {}, rowFirst ? "steps as row, column offsets" : "steps as x, y offsets"};
      for (const Point point : listing.points) {
        const auto step = std::ranges::find(compass, rowFirst ? Point{point.y, point.x} : point);
        if (step == compass.end()) return;
        offsets.steps.push_back(static_cast<Direction>(step - compass.begin()));
      }
      offsets.trust = Trust::ifItJoinsTheEnds;
      offsets.likeness = 2 * offsets.steps.size();
      readSteps(offsets);
    }
  }

  void readSteps(const StepListing& listing) {
    for (const bool backward : {false, true}) {
      std::vector<Point> legs;
      legs.reserve(listing.steps.size());
      for (const Direction step : listing.steps) legs.push_back(compass[backward ? opposite(step) : step]);
      if (backward) std::ranges::reverse(legs);
      const auto offerFrom = [&](Point here) {
        PathReading reading{listing, nullptr, listing.notation};
        reading.backward = backward;
        reading.walk.add(*extent_, here);
        for (const Point leg : legs) reading.walk.add(*extent_, here = here + leg);
        if (!backward || question_.mayBeGoal(reading.walk.places.back())) offer(reading);
      };
      offerFrom(extent_->pointOf(question_.start));
      if (question_.space->starts.size() < 2 || question_.space->goals.empty()) continue;
      // Where there are many starts, the steps tell which was taken only by ending at the goal.
      Point first = extent_->pointOf(question_.space->goals[0]);
      for (const Point leg : legs) first = first - leg;
      if (extent_->contains(first) && question_.isStart(extent_->stateOf(first))) offerFrom(first);
    }
  }

  // The starts on this cell and around it.
  std::vector<Place> startsNear(Point point) const {
    std::vector<Place> starts;
    const auto consider = [&](Point near, Direction /*direction*/) {
      if (question_.isStart(extent_->stateOf(near))) starts.push_back(extent_->stateOf(near));
    };
    if (!extent_->contains(point)) return starts;
    consider(point, 0);
    extent_->forEachNeighbour(point, consider, compass.size());
    return starts;
  }

  void supplyStart(PathReading& reading) const {
    std::vector<Place>& places = reading.walk.places;
    for (const Place start :
         extent_ != nullptr ? startsNear(extent_->pointOf(places[0])) : std::vector{question_.start}) {
      const State state = question_.startAt(start);
      if (state == noState || question_.stepTo(state, places[0]).cost == noCost) continue;
      places.insert(places.begin(), start);
      reading.lacksStart = true;
      return;
    }
  }

  void offer(PathReading& reading) const {
    const std::vector<Place>& places = reading.walk.places;
    if (places.empty()) return;
    reading.endsAtGoal = question_.mayBeGoal(places.back());
    // One place is more likely a number, or a remark.
    if (places.size() == 1 && places[0] != question_.start && !reading.endsAtGoal) return;
    const auto isStart = [&](Place place) { return place == question_.start || question_.isStart(place); };
    if (places[0] != noPlace && !isStart(places[0])) supplyStart(reading);
    reading.beginsAtStart = isStart(places[0]);
    if (!reading.beginsAtStart && (!reading.endsAtGoal || places.size() == 1)) return;
    // The S and the E of a drawn board are no directions, nor are its costs coordinates.
    if (!board_.empty() && overlap(reading.text, board_)) reading.trust = Trust::ifLegal;
    reading.question = &question_;
    reading.ruling = ruleOn(reading.walk, question_);
    visit_(reading);
  }

  const Question& question_;
  const Extent* extent_;
  FunctionRef<void(PathReading&)> visit_;
  std::string_view board_;
};

}  // namespace

std::string PathReading::describe() const {
  return concat({notation, corners > 0 ? ", with straight runs between them" : "",
                 backward ? ", from the goal back to the start" : "",
                 lacksStart ? ", with the start left out" : ""});
}

std::string PathReading::nameOf(Place place) const {
  if (question->puzzle.grid() == nullptr) return question->solver.nameOf(place);
  const Point point = question->grid().cells.pointOf(place) + Point{origin, origin};
  return mazelab::nameOf(rowFirst ? Point{point.y, point.x} : point);
}

std::string forEachPathReading(const Printed& printout, const Question& question,
                               FunctionRef<void(PathReading&)> visit) {
  PathReader reader(question, visit);
  if (question.puzzle.grid() != nullptr) return reader.readGrid(printout);
  reader.readNames(printout);
  return {};
}

}  // namespace mazelab
