#pragma once

#include "formats/source.h"
#include "grid/marked_grid.h"

// Mazes of rooms with walls drawn between them: +---+, o---o, box-drawing characters, or _ and |.
namespace mazelab {

bool hasThinWalls(Source& source);
Maze readThinWalls(Source& source);
std::string writeThinWalls(const Maze& maze);

}  // namespace mazelab
