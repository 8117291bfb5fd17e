#pragma once

#include "generate/recipe.h"

namespace mazelab::generate {

// A rat's board: a maze with a few loops, and the start, the exit and the cheese anywhere in it.
Value ratRun(Recipe& recipe);

}  // namespace mazelab::generate
