#pragma once

#include "formats/reading.h"
#include "formats/tiled/map.h"
#include "grid/marked_grid.h"

namespace mazelab::tiled {

// The map's cells as wall and floor. The options `layer` and `wall` overrule what the map says.
ByteGrid findWalls(const Map& map, Extent extent, ReadContext& context);

}  // namespace mazelab::tiled
