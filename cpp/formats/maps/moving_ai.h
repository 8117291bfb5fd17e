#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

namespace mazelab {

bool isMovingAi(const Source& source);
Maze readMovingAi(Source& source);

}  // namespace mazelab
