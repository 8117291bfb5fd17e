#pragma once

#include "check/reading/mentions.h"
#include "check/solved.h"

namespace mazelab {

// Judges the numbers of an answer, and looks for the causes of a wrong one. There are two questions where the
// answer may be to either: a hill's parts, or a ladder's counts.
CheckResult checkNumbers(std::span<const Solved> questions, std::span<const Mention> numbers);

}  // namespace mazelab
