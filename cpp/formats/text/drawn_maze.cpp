#include "formats/text/drawn_maze.h"

#include "formats/text/ends.h"
#include "formats/text/maze_legend.h"
#include "formats/text/thin_walls.h"

namespace mazelab {
namespace {

bool givesCost(const Line& line) { return trimmed(line.text).starts_with(costFootnote); }

void noteUnusedFootnotes(Source& source) {
  if (std::ranges::any_of(source.footnotes,
                          [](const Line& line) { return !line.text.empty() && !givesCost(line); }))
    source.reading.assume({"left out the coordinates below line ", source.lines.back().start.line});
}

void takeNamedEnds(Source& source, Maze& maze, const NamedEnds& named) {
  for (const std::optional<Point>& end : {named.start, named.goal}) {
    if (end) openEnd(maze, *end, source.reading);
  }
  if (named.start) maze.start = named.start;
  if (named.goal) maze.goals = {*named.goal};
}

Maze readCells(Source& source) {
  const SymbolRows& rows = source.rows();
  ByteGrid symbols = symbolGridOf(source);
  const bool hasMarks = rows.countAnyOf("SsAB") > 0;
  const NamedEnds named = hasMarks ? NamedEnds() : findNamedEnds(source, symbols, rows.afterList);
  const Legend legend = mazeLegendOf(source, symbols, named);
  const std::string_view expected =
      rows.count('0') > 0 && rows.count('#') == 0
          ? "0, 1, a cost up to 9, S or E"
          : "# for a wall, . for floor, a cost from 1 to 9, S, E or C for cheese";
  Maze maze{legend.apply(std::move(symbols), expected, Maze::floor)};
  takeNamedEnds(source, maze, named);
  if (!named.start) noteUnusedFootnotes(source);
  // A cost of 1 spelled out is floor, but no way in.
  if (rows.count('#') == 0 || legend['1'] != Maze::floor || rows.count('1') == 0)
    takeOpenings(source, maze, openingsOf(maze));
  if (!isDigit(legend.symbolFor(Legend::goal))) requireStartWithGoal(maze, source);
  return maze;
}

void takeCostFootnotes(const Source& source, Maze& maze) {
  for (const Line& line : source.footnotes) {
    if (!givesCost(line)) continue;
    std::array<int, 3> numbers{};
    findNumbers(line.text, numbers);
    const auto [x, y, cost] = numbers;
    if (!maze.cells.contains({x, y}) || cost > Maze::greatestCost)
      fail("syntax", {"expected a cell of the map, and a cost up to ", Maze::greatestCost}, line.start);
    maze.cells[Point{x, y}] = cost;
  }
}

std::string writeCostFootnotes(const Maze& maze) {
  std::string text;
  const auto write = [&](Point end) {
    if (maze.cells[end] != Maze::floor)
      text += concat({costFootnote, nameOf(end), ": ", maze.cells[end], "\n"});
  };
  if (maze.start) write(*maze.start);
  for (const Point goal : maze.goals) write(goal);
  return text;
}

std::string writeCells(const Maze& maze) {
  std::string text = writeCharacterGrid(maze, "#.23456789");
  // Openings would be read back as ends that this maze does not have.
  const std::vector<Point> openings = openingsOf(maze);
  if (openings.size() < (maze.start || !maze.goals.empty() ? 1 : 2)) return text;
  for (const Point opening : openings) text[opening.y * (maze.cells.width() + 1) + opening.x] = '1';
  return text;
}

}  // namespace

Maze readDrawnMaze(Source& source) {
  Maze maze = hasThinWalls(source) ? readThinWalls(source) : readCells(source);
  if (!maze.sides.empty()) noteUnusedFootnotes(source);
  takeCostFootnotes(source, maze);
  return maze;
}

std::string writeDrawnMaze(const Maze& maze) {
  return (maze.sides.empty() ? writeCells(maze) : writeThinWalls(maze)) + writeCostFootnotes(maze);
}

}  // namespace mazelab
