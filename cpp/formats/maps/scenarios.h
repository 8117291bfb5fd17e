#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

// Moving AI's .scen files: queries on a map, each with the length of its best path.
namespace mazelab {

bool isScenarioList(const Source& source);
// They are no puzzle without their map.
[[noreturn]] Maze refuseScenarioList(Source& source);

// A list of {line, bucket, map, width, height, from, to, length}.
Value readScenarios(std::string_view text);

}  // namespace mazelab
