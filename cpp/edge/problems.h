#pragma once

#include "edge/value.h"
#include "problems/problem.h"

namespace mazelab {

Value toValue(const Problem& problem);

}  // namespace mazelab
