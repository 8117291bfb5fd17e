#pragma once

#include "check/results.h"
#include "model/solver.h"

namespace mazelab {

// Judges what a program printed, a number or a path. Fails with `bad-answer` where the text is neither.
CheckResult checkAnswer(Solver& solver, std::string_view answer, const Request& request = {});

// All that a result says, as one text. With `namesParts`, each cause has its part.
std::string explanationOf(const CheckResult& result, bool namesParts);

}  // namespace mazelab
