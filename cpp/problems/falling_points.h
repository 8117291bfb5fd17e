#pragma once

#include "problems/problem.h"

namespace mazelab {

// How many of the points must fall, on a maze that is clear of them all, before no way joins its marks in
// four directions. Nothing where a way is left after the last.
std::optional<std::size_t> pointsToBlock(Maze maze, std::span<const Point> points);

}  // namespace mazelab
