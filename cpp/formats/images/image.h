#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

// A picture of a maze, from the pixels in the source's `data`: {width, height, rgba}.
namespace mazelab {

bool isImage(const Source& source);
Maze readImage(Source& source);

}  // namespace mazelab
