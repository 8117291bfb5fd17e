#pragma once

#include "check/results.h"
#include "model/solver.h"

namespace mazelab {

// Judges an answer as `checkAnswer` does, and by the puzzle's problem where it has one. The result states
// its rules, and names another problem under which the answer would be right.
CheckResult checkByProblem(Solver& solver, std::string_view text, const Request& request);

}  // namespace mazelab
