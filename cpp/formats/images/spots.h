#pragma once

#include "base/function_ref.h"
#include "formats/images/picture.h"
#include "formats/reading.h"
#include "grid/marked_grid.h"

namespace mazelab {

// Takes spots of red, green or blue for the ends. `cellAt` gives the cell in which a pixel lies.
void takeSpots(ReadContext& context, const Picture& picture, Maze& maze, FunctionRef<Point(Point)> cellAt);

}  // namespace mazelab
