#pragma once

#include "formats/source_text.h"
#include "grid/marked_grid.h"

// A line for each room, with a flag for each of its sides: mms's .num files and pyamaze's CSV.
namespace mazelab {

bool isWallList(const SourceText& source);
Maze readWallList(SourceText& source);

}  // namespace mazelab
