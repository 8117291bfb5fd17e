#pragma once

#include "base/value.h"
#include "formats/maps/scenarios.h"
#include "formats/maze_files.h"

// The readers' options and results as plain data.
namespace mazelab {

ReadOptions toReadOptions(const Value& options);
// Borrows from `data`, which is an image's {width, height, rgba}, a Tiled map or the contest's JSON.
Decoded toDecoded(const Value& data);

Value toValue(const ReadOptions& options);
Value toValue(const Reading& reading);
Value toValue(const Scenario& scenario);

}  // namespace mazelab
