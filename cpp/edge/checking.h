#pragma once

#include "check/results.h"
#include "edge/value.h"

namespace mazelab {

// The library's `OtherProblem`, `Check` and `Progress`.
Value toValue(const OtherProblem& other);
Value toValue(const CheckResult& result);
Value toValue(const Progress& progress);

}  // namespace mazelab
