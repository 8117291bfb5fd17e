#pragma once

#include "check/results.h"
#include "model/solver.h"

namespace mazelab {

// Judges what a program printed, a number or a path. Fails with `bad-answer` where the text is neither.
CheckResult checkAnswer(Solver& solver, std::string_view answer, const Request& request = {});

}  // namespace mazelab
