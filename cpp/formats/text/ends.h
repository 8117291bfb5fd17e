#pragma once

#include "formats/source_text.h"
#include "grid/marked_grid.h"

// Where a maze starts and ends, when its text does not mark that.
namespace mazelab {

// A border with more is open ground, not a frame.
inline constexpr std::size_t mostOpenings = 4;

// Whether the border is wall but for a few openings. Cells of 0 are walls.
bool isFramed(const ByteGrid& cells);

// The first cell of each opening in such a border, in reading order, leaving out those with a mark.
std::vector<Point> openingsOf(const MarkedGrid& grid);

// Puts the ends that the maze lacks at these openings, unless the option `ends` is "none".
void takeOpenings(ReadContext& source, MarkedGrid& grid, std::span<const Point> openings);

// Refuses a grid that marks a goal but no start, unless the options give one.
void requireStartWithGoal(const MarkedGrid& grid, const SourceText& source);

}  // namespace mazelab
