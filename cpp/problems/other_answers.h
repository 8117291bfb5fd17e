#pragma once

#include "check/results.h"
#include "model/solver.h"
#include "problems/problem_puzzle.h"
#include "problems/stated_answers.h"

namespace mazelab {

// Judges the answer to a part that asks for something other than a path's cost or its length.
CheckResult checkOtherAnswer(Solver& solver, const StatedAnswer& given, const Request& request);

}  // namespace mazelab
