#pragma once

#include "formats/source.h"
#include "grid/marked_grid.h"

namespace mazelab {

bool isMovingAi(const SourceText& source);
Maze readMovingAi(Source& source);

}  // namespace mazelab
