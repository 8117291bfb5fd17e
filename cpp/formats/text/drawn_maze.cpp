#include "formats/text/drawn_maze.h"

#include "formats/text/ends.h"
#include "formats/text/maze_legend.h"
#include "formats/text/thin_walls.h"

namespace mazelab {
namespace {

Maze readCells(Source& source) {
  const SymbolRows& rows = source.rows();
  ByteGrid symbols = symbolGridOf(source);
  const bool hasMarks = rows.countAnyOf("SsAB") > 0;
  const NamedEnds named =
      hasMarks || !hasAnyOf(source.text, "[({") ? NamedEnds() : findNamedEnds(source, symbols);
  const Legend legend = mazeLegendOf(source, symbols, named);
  Maze maze{legend.apply(std::move(symbols),
                         rows.count('0') > 0 && rows.count('#') == 0
                             ? "0, 1, a cost up to 9, S or E"
                             : "# for a wall, . for floor, a cost from 1 to 9, S, E or C for cheese")};
  if (named.start) {
    for (const Point end : {*named.start, named.goal.value_or(*named.start)}) {
      if (maze.cells[end] == Maze::wall)
        source.reading.assume({"opened the wall at ", nameOf(end), ", which is an end"});
    }
    maze.start = named.start;
    if (named.goal) maze.goals = {*named.goal};
  }
  // A cost of 1 spelled out is floor, but no way in.
  if (rows.count('#') == 0 || legend['1'] != Maze::floor || rows.count('1') == 0)
    takeOpenings(source, maze, openingsOf(maze));
  if (!isDigit(legend.symbolFor(Legend::goal))) requireStartWithGoal(maze, source);
  return maze;
}

}  // namespace

Maze readDrawnMaze(Source& source) {
  return hasThinWalls(source) ? readThinWalls(source) : readCells(source);
}

std::string writeDrawnMaze(const Maze& maze) {
  if (!maze.sides.empty()) return writeThinWalls(maze);
  std::string text = writeCharacterGrid(maze, "#.23456789");
  // Openings would be read back as ends that this maze does not have.
  const std::vector<Point> openings = openingsOf(maze);
  if (openings.size() < (maze.start || !maze.goals.empty() ? 1 : 2)) return text;
  for (const Point opening : openings) text[opening.y * (maze.cells.width() + 1) + opening.x] = '1';
  return text;
}

}  // namespace mazelab
