#pragma once

#include "grid/moves.h"
#include "kinds/hill/hill.h"

namespace mazelab {

// The steps that a hill allows.
struct Slopes {
  explicit Slopes(const Hill& hill);

  Exits exits;
  Exits entries;
};

}  // namespace mazelab
