#pragma once

#include "edge/value.h"
#include "kinds/graph/estimates.h"
#include "kinds/graph/reading/dot.h"

namespace mazelab {

// Borrows from `data`, which is what web/engine/dot.ts makes.
DotGraph toDotGraph(const Value& data);

Value toValue(const EstimateFaults& faults, const GraphPuzzle& puzzle);

}  // namespace mazelab
