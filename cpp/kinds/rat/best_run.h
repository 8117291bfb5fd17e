#pragma once

#include "kinds/rat/rules.h"

namespace mazelab::rat {

// The best that can be done with the map known.
struct BestRun {
  Actions actions;
  Points score = 0;
  // No run scores more. It equals `score` up to 16 pieces within reach, and often beyond.
  Points upperBound = 0;

  bool exact() const { return score == upperBound; }
};

// `exactUpTo` lowers the number of pieces that are searched exactly.
BestRun bestRun(const RatMaze& maze, const Rules& rules, int exactUpTo = 16);

}  // namespace mazelab::rat
