#pragma once

#include "check/log/replay.h"

namespace mazelab {

// The greatest share of steps on which any one column grows by the step's cost.
double costAgreementOf(const Replay& replay);

// Whether any column has this number where the search ends, which ties a search to a printed answer.
bool endsWithNumber(const Replay& replay, double number);

}  // namespace mazelab
