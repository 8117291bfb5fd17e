#pragma once

#include "check/results.h"
#include "model/solver.h"

namespace mazelab {

// Referees a walk from the start, as far as it has come. An empty walk stands at the start.
Progress referee(Solver& solver, const Request& request, std::span<const PlaceName> places, bool wantsHint);

}  // namespace mazelab
