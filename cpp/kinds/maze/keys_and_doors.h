#pragma once

#include "grid/grid_moves.h"
#include "grid/marked_grid.h"
#include "mazelab/request.h"

namespace mazelab {

constexpr bool isKey(std::uint8_t item) { return item >= 'a' && item <= 'z'; }
constexpr bool isDoor(std::uint8_t item) { return item >= 'A' && item <= 'Z'; }

// `steps` are the moves that the maze would allow with every door open.
std::unique_ptr<Space> poseKeysAndDoors(const Maze& maze, const GridMoves& steps, const Request& request);

}  // namespace mazelab
