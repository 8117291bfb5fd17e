#pragma once

#include "grid/moves.h"
#include "kinds/hill/hill.h"
#include "mazelab/result.h"

namespace mazelab {

// The steps that a hill allows.
struct Slopes {
  explicit Slopes(const Hill& hill);

  // After a flood down from the goals that measured depths. It takes the first step that leads nearer, and so
  // finds the path that a search from the start would.
  Result::Part climb(Place start, const Flood& fromGoals) const;

  Exits exits;
  Exits entries;
};

}  // namespace mazelab
