#pragma once

#include "grid/marked_grid.h"
#include "mazelab/result.h"

namespace mazelab {

// Dijkstra's search with a bucket for each cost (Dial's), between the marks of a plain maze with one goal, in
// four directions. Costs of 1 to 9 need only a ring of buckets, and no order within one.
Result searchByBuckets(const Maze& maze);

}  // namespace mazelab
