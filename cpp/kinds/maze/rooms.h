#pragma once

#include "grid/generate/recipe.h"

namespace mazelab::generate {

// A floor plan: rooms of many sizes, with doors between them. Braiding adds doors.
MarkedGrid rooms(Recipe& recipe);

}  // namespace mazelab::generate
