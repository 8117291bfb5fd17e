#pragma once

#include <unordered_map>

#include "grid/extent.h"
#include "model/solver.h"

namespace mazelab {

// Where a log says that a search went. It may be off the board, or a name that the puzzle lacks.
struct Spot {
  Place place = noPlace;
  Point point;
  std::string name;

  friend bool operator==(const Spot&, const Spot&) = default;
};

enum class Heading : std::uint8_t { forwards, backwards };

using Costs = std::unordered_map<State, Cost>;
// noCost for a state that has none.
Cost costIn(const Costs& costs, State state);

// The search problem against which a log is judged, for a search that may run either way.
class Course {
 public:
  Course(Solver& solver, const Request& request);

  const Space& space() const { return *space_; }
  // Null unless the places are cells.
  const Extent* extent() const { return extent_; }
  double numberOf(Cost cost) const { return space_->unit.toNumber(cost); }

  Spot spotOf(Place place) const;
  Spot spotAt(Point point) const;
  // Takes a code as a number, or a name with spaces between its symbols, too.
  Spot spotNamed(const std::string& name);
  Spot namedStart() const { return spotOf(namedStart_); }
  PlaceName placeNameOf(const Spot& spot) const;
  std::string nameOf(const Spot& spot) const;
  // With what the state holds besides its place.
  std::string nameOfState(State state) const;

  void forEachStep(State from, Heading heading, FunctionRef<void(State, Cost)> visit) const;
  // The cheapest step to a place: noState if there is none.
  std::pair<State, Cost> stepTo(State from, Heading heading, Place to) const;
  std::string whyNoStep(State from, Heading heading, const Spot& to) const;
  // On a board of letters, those of a step's cells, as in " (c to a)". Empty on any other.
  std::string lettersOfStep(State from, State to) const;
  // Whether staying in place is a move, as it is among hazards.
  bool hasWaiting() const { return hasWaiting_; }

  // The state in which a search that runs this way begins at a place, or noState.
  State originAt(Place place, Heading heading) const;
  bool isEnd(State state, Heading heading) const;
  const std::vector<State>& originsOf(Heading heading) const;

  // A best way from the starts. Its status is `stopped` where there are too many states to find one.
  const Outcome& best();
  Outcome bestFrom(std::span<const State> starts);
  // The least cost of the states nearest to these, up to a million of them.
  Costs leastCosts(std::span<const State> origins, Heading heading) const;

 private:
  Place placeNamed(const std::string& name);

  Solver& solver_;
  std::unique_ptr<Space> space_;
  const Extent* extent_;
  Place namedStart_;
  bool hasWaiting_ = false;
  std::unordered_map<Place, State> startAt_;
  std::unordered_map<std::string, Place> placesByName_;
  std::optional<Outcome> best_;
};

}  // namespace mazelab
