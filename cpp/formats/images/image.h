#pragma once

#include "formats/images/pixels.h"
#include "formats/reading.h"
#include "grid/marked_grid.h"

namespace mazelab {

Maze readImage(const Pixels& pixels, ReadContext& context);

}  // namespace mazelab
