#pragma once

#include "check/rulebook.h"
#include "model/solver.h"

namespace mazelab {

// A puzzle under the rules that a request chooses.
struct Question {
  struct Step {
    Move move = 0;
    State state = noState;
    // noCost where there is no such step.
    Cost cost = noCost;
  };

  // `askedPart` is 0 where the puzzle has no parts or the request is to say.
  Question(Solver& asked, const Request& given, int askedPart = 0);
  ~Question();

  // The state in which a walk from this place begins, or noState where it is no start.
  State startAt(Place place) const;
  bool isStart(Place place) const { return startAt(place) != noState; }
  // Whether a path may end here, as far as the place alone tells.
  bool mayBeGoal(Place place) const;
  // The cheapest move from a state to a place.
  Step stepTo(State from, Place to) const;
  // Only where the puzzle has one.
  const MarkedGrid& grid() const { return *puzzle.grid(); }
  Moves moves() const { return request.moves.value_or(Moves::four); }

  // Their paths are states.
  Outcome best() const { return bestAmong(space->starts); }
  Outcome bestFrom(State state) const { return bestAmong({&state, 1}); }
  // The number that a path of this cost gives as an answer.
  double figureOf(Cost cost) const;
  bool countsPlaces() const { return countsWords || rulebook.countsCells; }

  Solver& solver;
  const Puzzle& puzzle;
  Rulebook rulebook;
  Request request;
  std::unique_ptr<Space> space;
  // The marked start, even where it is a dead end or one start of many.
  Place start;
  // 1 or 2 where the puzzle has parts, and 0 elsewhere.
  int part = 0;
  bool countsWords = false;

 private:
  Outcome bestAmong(std::span<const State> starts) const;
};

}  // namespace mazelab
