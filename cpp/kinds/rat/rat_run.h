#pragma once

#include "grid/generate/recipe.h"
#include "kinds/rat/rat_maze.h"

namespace mazelab::generate {

// A rat's board: a maze with a few loops, the start anywhere, and the exit and the cheese in reach.
RatMaze ratRun(Recipe& recipe);

}  // namespace mazelab::generate
