#pragma once

#include "base/job.h"
#include "game/layer.h"

namespace mazelab::game {

// Of the places that can be reached from `start`, lists those nearest to `goal` in a straight line. The goal
// may be off the map.
Job findNearest(const Layer& layer, Point start, Point goal, std::vector<Point>& nearest);

}  // namespace mazelab::game
