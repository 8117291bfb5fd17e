#pragma once

#include "grid/marked_grid.h"

// Which cells hang together, by straight moves. Readers judge their guesses by this.
namespace mazelab {

// Turns all that can be reached from this cell into wall, and counts it. `sides` is a maze's, or empty.
std::size_t fillRegion(ByteGrid& cells, Point first, const ByteGrid& sides = {});

// The share of the open cells that lies in their largest region.
double shareOfLargestRegion(ByteGrid cells);

// Whether a way leads from the start to a goal.
bool joinsEnds(const Maze& maze);

}  // namespace mazelab
