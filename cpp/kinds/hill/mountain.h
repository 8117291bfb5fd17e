#pragma once

#include "grid/generate/recipe.h"

namespace mazelab::generate {

// A hill's board: a peak ringed by cliffs, each with its pass far round from the last, so that the way
// up winds. Braiding gives cliffs a second pass.
MarkedGrid mountain(Recipe& recipe);

}  // namespace mazelab::generate
