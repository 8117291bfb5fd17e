#include "problems/drawing.h"

#include "formats/text/titles.h"
#include "kinds/maze/maze.h"
#include "model/grid_ends.h"

namespace mazelab {

void keepGrid(Source& source) {
  const auto isAsLongAsFirst = [&](const Line& line) {
    return line.text.size() == source.lines[0].text.size();
  };
  if (!std::ranges::all_of(source.lines, isAsLongAsFirst)) leaveOutTitles(source);
}

Drawing readDrawing(Source& source, std::string_view walls, std::string_view floors,
                    std::string_view expected) {
  keepGrid(source);
  Legend legend(source.rows());
  for (const char symbol : walls) legend[symbol] = Maze::wall;
  for (const char symbol : floors) legend[symbol] = Maze::floor;
  ByteGrid symbols = symbolGridOf(source);
  Maze maze{legend.apply(symbols, expected)};
  return {std::move(symbols), std::move(maze)};
}

Point onlyCellOf(Source& source, const Drawing& drawing, char symbol, std::string_view role) {
  std::optional<Point> found;
  drawing.symbols.forEachPoint([&](Point point) {
    if (drawing.symbols[point] != static_cast<std::uint8_t>(symbol)) return;
    if (found) {
      fail("two-starts", {"a second ", symbol, ": the first is at ", nameOf(*found)},
           placeInText(point, drawing.symbols));
    }
    found = point;
  });
  if (!found)
    fail(concat({"no-", role}), {"there is no ", role, ": mark one with ", symbol}, source.lines[0].start);
  return *found;
}

bool hasOnly(const Source& source, std::string_view characters) {
  return std::ranges::all_of(source.lines, [&](const Line& line) {
    return trimmed(line.text).find_first_not_of(characters) == std::string_view::npos;
  });
}

std::vector<std::string> drawRows(const Maze& maze, FunctionRef<char(Point)> characterOf) {
  std::vector<std::string> rows(maze.cells.height());
  maze.cells.forEachPoint([&](Point point) { rows[point.y] += characterOf(point); });
  return rows;
}

std::string asLines(std::span<const std::string> rows) {
  std::string text;
  for (const std::string& row : rows) text += concat({row, "\n"});
  return text;
}

bool hasOnlyWallsAndFloor(const Maze& maze) {
  return maze.sides.empty() && maze.costs.empty() && countAbove(maze.cells.cells(), Maze::floor) == 0;
}

Point lastCellOf(const Extent& extent) { return {extent.width() - 1, extent.height() - 1}; }

bool runsBetweenCorners(const Maze& maze) {
  return maze.start.value_or(Point()) == Point() &&
         (maze.goals.empty() || maze.goals == Points{lastCellOf(maze.cells)});
}

Input inputOf(Maze maze, Extras extras) {
  return {std::make_unique<MazePuzzle>(std::move(maze)), std::move(extras)};
}

}  // namespace mazelab
