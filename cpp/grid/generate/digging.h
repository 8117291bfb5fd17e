#pragma once

#include "base/function_ref.h"
#include "grid/generate/recipe.h"

namespace mazelab::generate {

// For each cell but the root, the direction to take on the way back to it that has the fewest barred steps.
ByteGrid easiestWaysTo(Point root, Extent extent, FunctionRef<bool(State from, State to)> isBarred);

// Opens the box with these two corners.
void clear(ByteGrid& cells, Point corner, Point oppositeCorner);

// Puts the ends on the open cells nearest the top left and the bottom right.
MarkedGrid withEnds(ByteGrid cells);

enum class Join : std::uint8_t { goal, everything };
// Digs through as few walls as it takes to join these to the start.
void tunnel(MarkedGrid& grid, Join join);

// Opens the recipe's share of the dead ends into a passage behind their wall.
void braid(ByteGrid& cells, Recipe& recipe);

}  // namespace mazelab::generate
