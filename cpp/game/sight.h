#pragma once

#include "game/layer.h"

namespace mazelab::game {

// Whether the line between the centres of two places meets only open ones.
bool isInSight(const Layer& layer, Point from, Point to);

// Whether a unit can slide in a straight line with all its body on open ground, and its place always on cells
// that cost what the first does.
bool canSlide(const Layer& layer, Point from, Point to);

}  // namespace mazelab::game
