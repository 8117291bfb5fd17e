#pragma once

#include "puzzles/puzzle.h"

namespace mazelab {

// Referees the option `walk`, a list of places: `{states, fault, cost, finished}` for its legal part, and
// once it is finished `best` and `astray`. With the option `hint`, `hint` is the next state on a best way on.
Value play(Puzzle& puzzle, const Value& options);

}  // namespace mazelab
