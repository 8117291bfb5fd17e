#pragma once

#include "grid/generate/recipe.h"

namespace mazelab::generate {

// A rat's board: a maze with a few loops, the start anywhere, and the exit and the cheese in reach.
Value ratRun(Recipe& recipe);

}  // namespace mazelab::generate
