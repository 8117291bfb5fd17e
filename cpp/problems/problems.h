#pragma once

#include "problems/problem.h"

namespace mazelab {

std::span<const Problem> allProblems();
// Refuses an unknown id.
const Problem& problemNamed(std::string_view id);

}  // namespace mazelab
