#pragma once

#include "edge/value.h"
#include "formats/tiled/map.h"

namespace mazelab {

// Borrows from `data`: Tiled's JSON, in which each layer's tiles are already integers.
tiled::Map toTiledMap(const Value& data);

}  // namespace mazelab
