#pragma once

#include "formats/reading.h"
#include "formats/tiled/map.h"
#include "grid/marked_grid.h"

namespace mazelab::tiled {

Maze readMaze(const Map& map, ReadContext& context);

}  // namespace mazelab::tiled
