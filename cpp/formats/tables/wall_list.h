#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

// A line for each room, with a flag for each of its sides: mms's .num files and pyamaze's CSV.
namespace mazelab {

bool isWallList(const Source& source);
Maze readWallList(Source& source);

}  // namespace mazelab
