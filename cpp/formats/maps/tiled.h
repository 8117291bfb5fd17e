#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

// Maps of the Tiled editor, from the source's `data`, in which each layer's tiles are already integers.
namespace mazelab {

bool isTiled(const Source& source);
Maze readTiled(Source& source);

}  // namespace mazelab
