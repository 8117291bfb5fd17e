#include "formats/text/ends.h"

#include "base/function_ref.h"

namespace mazelab {
namespace {

bool isBefore(Point first, Point second) {
  return first.y != second.y ? first.y < second.y : first.x < second.x;
}

// Clockwise from the top left.
Point borderCell(const Extent& extent, int index) {
  const int right = extent.width() - 1;
  const int bottom = extent.height() - 1;
  index %= 2 * (right + bottom);
  if (index <= right + bottom) return {std::min(index, right), std::max(index - right, 0)};
  index -= right + bottom;
  return {right - std::min(index, right), bottom - std::max(index - right, 0)};
}

// False where the border is too open to be a frame.
bool findOpenings(const ByteGrid& cells, FunctionRef<bool(Point)> isMarked, std::vector<Point>& openings) {
  if (cells.width() < 3 || cells.height() < 3) return false;
  const int length = 2 * (cells.width() + cells.height() - 2);
  const auto isOpen = [&](int index) {
    return cells[borderCell(cells, index)] != Maze::wall || isMarked(borderCell(cells, index));
  };
  int firstWall = 0;
  while (firstWall < length && isOpen(firstWall)) ++firstWall;
  int openCells = 0;
  std::size_t count = 0;
  for (int index = firstWall; index < firstWall + length && count <= mostOpenings && firstWall < length;
       ++index) {
    if (!isOpen(index)) continue;
    Point first = borderCell(cells, index);
    bool hasMark = false;
    for (++count; isOpen(index); ++index, ++openCells) {
      const Point point = borderCell(cells, index);
      if (isBefore(point, first)) first = point;
      hasMark = hasMark || isMarked(point);
    }
    if (hasMark || cells[first] != Maze::floor) continue;
    openings.push_back(first);
    for (std::size_t at = openings.size() - 1; at > 0 && isBefore(first, openings[at - 1]); --at)
      std::swap(openings[at], openings[at - 1]);
  }
  return firstWall < length && count <= mostOpenings && 4 * openCells <= length;
}

}  // namespace

bool isFramed(const ByteGrid& cells) {
  std::vector<Point> openings;
  return findOpenings(
      cells, [](Point) { return false; }, openings);
}

std::vector<Point> openingsOf(const MarkedGrid& grid) {
  std::vector<Point> openings;
  if ((grid.start && !grid.goals.empty()) || grid.goals.size() > mostOpenings) return openings;
  const auto isMarked = [&](Point point) {
    return grid.start == point || std::ranges::find(grid.goals, point) != grid.goals.end();
  };
  if (!findOpenings(grid.cells, isMarked, openings)) openings.clear();
  return openings;
}

void takeOpenings(ReadContext& source, MarkedGrid& grid, std::span<const Point> openings) {
  const bool lacksBoth = !grid.start && grid.goals.empty();
  if (openings.size() < (lacksBoth ? 2 : 1) || (grid.start && !grid.goals.empty())) return;
  if (source.options.ends == "none" || (!grid.goals.empty() && openings.size() > 1)) return;
  const std::string_view ends = lacksBoth ? "start and goal" : grid.start ? "goal" : "start";
  const std::size_t count = openings.size();
  if (!grid.start) {
    grid.start = openings[0];
    openings = openings.subspan(1);
  }
  for (const Point opening : openings) grid.goals.push_back(opening);
  source.reading.assume({ends, " at the ",
                         count == 1   ? "opening"
                         : count == 2 ? "two openings"
                                      : "openings",
                         " in the border", openings.size() > 1 ? ", where the nearest goal counts" : ""});
  source.reading.offer({"Place the ends myself"}).ends = "none";
}

void requireStartWithGoal(const MarkedGrid& grid, const SourceText& source) {
  if (grid.start || grid.goals.empty() || source.options.from) return;
  fail("no-start", {"there is a goal but no start: mark one with S"}, source.lines[0].start);
}

}  // namespace mazelab
