#pragma once

#include "check/question.h"

namespace mazelab {

// The puzzle's own mistakes, among those that can be made on any puzzle. The likelier come first.
std::vector<Mistake> mistakesOf(const Question& question);

}  // namespace mazelab
