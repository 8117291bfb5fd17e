#pragma once

#include "grid/generate/recipe.h"
#include "kinds/graph/graph.h"

namespace mazelab::generate {

// Towns near the points of a lattice, joined by roads that do not cross. Every town can be reached, and h is
// the straight line to the goal, which is consistent.
Graph roadMap(Recipe& recipe);

}  // namespace mazelab::generate
