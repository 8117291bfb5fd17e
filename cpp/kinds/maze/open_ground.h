#pragma once

#include "grid/generate/recipe.h"

// Maps with wide spaces, on which heuristics and diagonal moves matter.
namespace mazelab::generate {

// Every cave can be reached.
MarkedGrid caves(Recipe& recipe);
MarkedGrid scatter(Recipe& recipe);
// Costs from 1 to 9 that rise smoothly, to crags that are walls.
MarkedGrid terrain(Recipe& recipe);

}  // namespace mazelab::generate
