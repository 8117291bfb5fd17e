#pragma once

#include "base/job.h"
#include "game/layer.h"
#include "game/path.h"

namespace mazelab::game {

// Turns a path of steps into waypoints at any angle, and lowers its cost to match. A line replaces only a
// stretch of one cost and crosses only ground of that cost, so it is never dearer.
Job smooth(const Layer& layer, Path& path, double& cost);

}  // namespace mazelab::game
