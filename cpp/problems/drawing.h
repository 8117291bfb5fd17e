#pragma once

#include "formats/text/legend.h"
#include "problems/problem.h"

// What the formats of grids share.
namespace mazelab {

// A grid as it was written, and the maze that its walls and its floor make.
struct Drawing {
  ByteGrid symbols;
  Maze maze;
};

// Leaves out what stands around a grid, unless its lines are all as long as each other.
void keepGrid(Source& source);
// Refuses a symbol that is neither among `walls` nor among `floors`, and says what was `expected`.
Drawing readDrawing(Source& source, std::string_view walls, std::string_view floors,
                    std::string_view expected);
// The one cell with this symbol. `role` names it in the error where there are none or more.
Point onlyCellOf(Source& source, const Drawing& drawing, char symbol, std::string_view role);

// Whether the text has no character but these and line ends.
bool hasOnly(const Source& source, std::string_view characters);

// A row of characters for each row of cells.
std::vector<std::string> drawRows(const Maze& maze, FunctionRef<char(Point)> characterOf);
std::string asLines(std::span<const std::string> rows);

bool hasOnlyWallsAndFloor(const Maze& maze);
// Whether its ends are the top left and the bottom right, or are not marked.
bool runsBetweenCorners(const Maze& maze);
Point lastCellOf(const Extent& extent);

Input inputOf(Maze maze, Extras extras = {});

}  // namespace mazelab
