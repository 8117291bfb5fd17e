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

// Gives the maze these ends, which `where` puts in words, if a way joins them: "no way" between ends that
// were only guessed would be no answer. The option `ends` overrules that: "none" takes none, and "assumed"
// any.
void assumeEnds(ReadContext& context, Maze& maze, Point start, std::vector<Point> goals,
                std::string_view where);

// Assumes that the ends which the maze lacks are at these openings.
void takeOpenings(ReadContext& context, Maze& maze, std::span<const Point> openings);

// Makes floor of a wall on which the source puts an end, and says so.
void openEnd(Maze& maze, Point end, Reading& reading);

// Whether the option `ends` names the marks of start and goal.
inline bool namesMarks(const ReadOptions& options) {
  return options.ends && options.ends != "none" && options.ends != "assumed";
}

// Refuses a grid that marks a goal but no start, unless the options give one.
void requireStartWithGoal(const MarkedGrid& grid, const SourceText& source);

}  // namespace mazelab
