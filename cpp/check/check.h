#pragma once

#include "model/puzzle.h"

namespace mazelab {

// Judges what a program printed, a number or a path: `{correct, expected, verdict, headline, detail,
// explanation, causes}` and more. No sentence of it gives the right number away. Fails with `bad-answer`
// where the text is neither.
Value checkAnswer(Puzzle& puzzle, std::string_view answer, const Value& options = {});

}  // namespace mazelab
