#pragma once

#include "check/walk.h"

namespace mazelab {

// The path drawn into a copy of a grid puzzle's board, with arrows or any other mark. Empty where the text is
// no such board; refuses a board whose marks do not form one line.
Walk readDrawnPath(std::string_view text, const Question& question);

}  // namespace mazelab
