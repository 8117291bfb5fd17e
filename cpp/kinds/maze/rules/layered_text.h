#pragma once

#include "model/kind.h"

// The text of a maze that has items, hazards or costs beyond 1 to 9.
namespace mazelab {

// As LeetCode 864 draws it: @ is the start, a small letter a key and its capital a door. As S and E may be
// doors, ! marks a goal. * is a stop.
Confidence sniffItemDrawing(Source& source);
// Where the source is nothing but its rows. A row that is mostly letters would pass for a title, so this is
// asked first.
Confidence sniffBareItemDrawing(Source& source);
Maze readItemDrawing(Source& source);

// A drawing, and below it what a drawing cannot show: lines such as "hazard east at (3, 4)" and "stop at
// (0, 2)", then "costs:" and a row of numbers for each row of cells.
Confidence sniffNotedDrawing(Source& source);
Maze readNotedDrawing(Source& source);

// A matrix or a table of costs, some of which are above 9 or no whole numbers.
Confidence sniffCostTable(Source& source);
Maze readCostTable(Source& source);

std::string writeLayeredMaze(const Maze& maze);

}  // namespace mazelab
