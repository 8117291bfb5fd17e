#pragma once

#include "formats/source.h"
#include "grid/marked_grid.h"

// A maze with keys as LeetCode 864 writes it: @ is the start, a small letter a key and its capital a door. As
// S and E may be doors, ! marks a goal.
namespace mazelab {

bool hasKeysAndDoors(Source& source);
// Whether it has nothing but their rows. A row that is mostly letters would pass for a title, so this is
// asked first.
bool isBareKeysAndDoors(Source& source);
Maze readKeysAndDoors(Source& source);
std::string writeKeysAndDoors(const Maze& maze);

// Drops the items in walls and under the marks, and a layer that is then empty. Refuses an item that is
// neither a key nor a door, and a key that lies in two cells.
void tidyItems(Maze& maze);

}  // namespace mazelab
