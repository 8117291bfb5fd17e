#pragma once

#include "edge/value.h"
#include "formats/maps/scenarios.h"
#include "formats/maze_files.h"

// The readers' input and results as plain data.
namespace mazelab {

// Borrows from `data`, which is an image's {width, height, rgba}, a Tiled map or the contest's JSON.
Decoded toDecoded(const Value& data);

Value toValue(const Reading& reading);
Value toValue(const Scenario& scenario);

}  // namespace mazelab
