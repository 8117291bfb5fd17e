#pragma once

#include "check/reading/figure.h"
#include "check/solved.h"

namespace mazelab {

// Solves the questions again under each common mistake, and adds those that give this wrong number to
// `result`.
void addCauses(std::span<const Solved> questions, Figure given, CheckResult& result);

// The mistakes that give this right number too.
std::vector<Cause> blindSpotsOf(const Solved& solved, Figure given);

}  // namespace mazelab
