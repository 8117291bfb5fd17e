#pragma once

#include "check/results.h"
#include "model/puzzle.h"

namespace mazelab {

// Judges what a program printed, a number or a path. Fails with `bad-answer` where the text is neither.
CheckResult checkAnswer(Puzzle& puzzle, std::string_view answer, const Value& options = {});

}  // namespace mazelab
