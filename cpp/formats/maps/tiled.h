#pragma once

#include "formats/maps/tiled_map.h"
#include "formats/reading.h"
#include "grid/marked_grid.h"

namespace mazelab {

Maze readTiled(const tiled::Map& map, ReadContext& context);

}  // namespace mazelab
