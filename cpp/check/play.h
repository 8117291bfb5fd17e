#pragma once

#include "model/puzzle.h"

namespace mazelab {

// Referees the option `walk`, a list of places: `{states, cost, finished}` for its legal part, `fault` for
// the step after that, and once it is finished `best` and `astray`. With the option `hint`, `hint` holds the
// next state on a best way on, or nothing where there is no way.
Value referee(Puzzle& puzzle, const Value& options);

}  // namespace mazelab
