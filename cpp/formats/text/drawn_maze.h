#pragma once

#include "formats/source.h"
#include "grid/marked_grid.h"

namespace mazelab {

// Reads a maze in characters, a table, code or thin walls. Cells with cheese are `Legend::cheese`.
Maze readDrawnMaze(Source& source);
// The text that reads back as the same maze.
std::string writeDrawnMaze(const Maze& maze);

}  // namespace mazelab
