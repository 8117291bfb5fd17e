#pragma once

#include "base/value.h"
#include "check/results.h"

namespace mazelab {

// The library's `Check` and `Progress`.
Value toValue(const CheckResult& result);
Value toValue(const Progress& progress);

}  // namespace mazelab
