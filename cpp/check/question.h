#pragma once

#include "puzzles/grid_puzzle.h"

namespace mazelab {

// A puzzle under the rules that the options choose. As with a Route, a puzzle has one question at a time.
struct Question {
  Question(Puzzle& asked, Value given);
  ~Question();

  bool isStart(State state) const;
  bool isGoal(State state) const { return Goals(route.goals).contains(state); }
  // Where a walk begins unless it says otherwise; noState where it cannot begin.
  State start() const;
  // Only where the puzzle has an extent.
  const MarkedGrid& grid() const { return static_cast<const GridPuzzle&>(puzzle).grid(); }

  Outcome solve() const;
  // The least cost from each state to a goal.
  std::vector<Cost> remaining() const;

  Puzzle& puzzle;
  Value options;
  Route route;
};

}  // namespace mazelab
