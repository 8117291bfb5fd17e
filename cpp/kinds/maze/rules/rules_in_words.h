#pragma once

#include "grid/marked_grid.h"
#include "mazelab/request.h"

namespace mazelab {

// "4 directions, 1000 for each quarter turn, facing east at first".
std::string sayRules(const Maze& maze, const Request& request);

}  // namespace mazelab
