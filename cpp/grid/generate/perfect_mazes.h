#pragma once

#include "grid/generate/recipe.h"

// Mazes with exactly one way between any two cells.
namespace mazelab::generate {

MarkedGrid backtracker(Recipe& recipe);
MarkedGrid prim(Recipe& recipe);
MarkedGrid kruskal(Recipe& recipe);
MarkedGrid wilson(Recipe& recipe);
MarkedGrid division(Recipe& recipe);

}  // namespace mazelab::generate
