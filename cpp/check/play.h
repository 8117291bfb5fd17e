#pragma once

#include "check/results.h"
#include "model/puzzle.h"

namespace mazelab {

// Referees the option `walk`, a list of places. The option `hint` asks for the next step.
Progress referee(Puzzle& puzzle, const Value& options);

}  // namespace mazelab
