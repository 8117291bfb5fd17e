#pragma once

#include "model/puzzle.h"

namespace mazelab {

// Answers a query for each four numbers of `ends`: x and y of the start, then of the goal. Gives `costs`,
// with infinity for no way, and unless `paths` is false all their `states` in a row, with the `offsets` of
// each.
Value solveMany(Puzzle& puzzle, const Value& options);

}  // namespace mazelab
