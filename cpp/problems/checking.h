#pragma once

#include "base/error.h"
#include "check/results.h"
#include "model/solver.h"

namespace mazelab {

// The refusal of a grid without ends, where a problem would give it ends and make the answer right.
struct RightForOtherProblem : Error {
  RightForOtherProblem(const Error& refusal, OtherProblem problem) : Error(refusal), other(problem) {}

  OtherProblem other;
};

// Judges an answer as `checkAnswer` does, and by the puzzle's problem where it has one. The result states
// its rules, and names another problem under which the answer would be right.
CheckResult checkByProblem(Solver& solver, std::string_view text, const Request& request);

}  // namespace mazelab
