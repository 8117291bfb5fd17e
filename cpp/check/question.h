#pragma once

#include "check/rulebook.h"
#include "grid/moves.h"
#include "model/grid_puzzle.h"

namespace mazelab {

// A puzzle under the rules that the options choose. As with a Route, a puzzle has one question at a time.
struct Question {
  // `askedPart` is 0 where the puzzle has no parts or the options are to say.
  Question(Puzzle& asked, const Value& given, int askedPart = 0);
  ~Question();

  bool isStart(State state) const;
  bool isGoal(State state) const { return Goals(route.goals).contains(state); }
  Cost costOfStep(State from, State to) const { return costOfMove(*route.space, from, to); }
  // Only where the puzzle has an extent.
  const MarkedGrid& grid() const { return static_cast<const GridPuzzle&>(puzzle).grid(); }
  // Only where moves are between cells.
  Moves moves() const;

  Outcome best() const { return bestAmong(route.sources); }
  Outcome bestFrom(State state) const { return bestAmong({&state, 1}); }
  // The number that a path of this cost gives as an answer.
  double figureOf(Cost cost) const;

  Puzzle& puzzle;
  const Rulebook& rulebook;
  Value options;
  Route route;
  // The marked start, even where it is a dead end or one start of many.
  State start;
  // 1 or 2 on a hill, and 0 elsewhere.
  int part = 0;
  bool countsWords = false;

 private:
  Outcome bestAmong(std::span<const State> sources) const;
};

}  // namespace mazelab
