#include "formats/text/ends.h"

#include <utility>

#include "base/function_ref.h"
#include "formats/floor_regions.h"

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

// A notch is a gap at a corner that leads nowhere, as drawing programs leave where two strokes meet.
bool isNotch(const ByteGrid& cells, Point corner) {
  const Point inward{corner.x == 0 ? 1 : -1, corner.y == 0 ? 1 : -1};
  const int reach = std::min(cells.width(), cells.height()) / 4;
  // It is shut in if some square round the corner has only wall on its two inner sides.
  for (int size = 1; size <= std::max(reach, 1); ++size) {
    bool isShut = true;
    for (int along = 0; along < size && isShut; ++along) {
      isShut = cells[corner + Point{inward.x * size, inward.y * along}] == Maze::wall &&
               cells[corner + Point{inward.x * along, inward.y * size}] == Maze::wall;
    }
    if (isShut) return true;
  }
  return false;
}

bool isCorner(const Extent& extent, Point point) {
  return point.x % (extent.width() - 1) == 0 && point.y % (extent.height() - 1) == 0;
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
    bool hasNotch = false;
    for (; isOpen(index); ++index, ++openCells) {
      const Point point = borderCell(cells, index);
      if (isBefore(point, first)) first = point;
      hasMark = hasMark || isMarked(point);
      hasNotch = hasNotch || (isCorner(cells, point) && isNotch(cells, point));
    }
    if (hasNotch) continue;
    ++count;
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

void assumeEnds(ReadContext& context, Maze& maze, Point start, std::vector<Point> goals,
                std::string_view where) {
  if (context.options.ends == "none") return;
  const std::optional<Point> markedStart = std::exchange(maze.start, start);
  std::swap(maze.goals, goals);
  if (context.options.ends == "assumed" || joinsEnds(maze)) {
    context.reading.assume({where});
    context.reading.offer({"Place the ends myself"}).ends = "none";
    return;
  }
  maze.start = markedStart;
  maze.goals = std::move(goals);
  context.reading.assume({"no ends, as there would be no way with ", where});
  context.reading.offer({"Take those ends all the same"}).ends = "assumed";
}

void takeOpenings(ReadContext& context, Maze& maze, std::span<const Point> openings) {
  const bool lacksBoth = !maze.start && maze.goals.empty();
  if (openings.size() < (lacksBoth ? 2 : 1) || (maze.start && !maze.goals.empty())) return;
  if (!maze.goals.empty() && openings.size() > 1) return;
  // An opening that leads to no other is no start.
  while (lacksBoth && openings.size() > 2 &&
         !joinsEnds({{maze.cells, openings[0], {openings.begin() + 1, openings.end()}}, maze.sides})) {
    openings = openings.subspan(1);
  }
  std::vector<Point> goals = maze.goals;
  for (const Point opening : openings.subspan(maze.start ? 0 : 1)) goals.push_back(opening);
  const std::string where = concat(
      {lacksBoth    ? "start and goal"
       : maze.start ? "goal"
                    : "start",
       " at the ",
       openings.size() == 1   ? "opening"
       : openings.size() == 2 ? "two openings"
                              : "openings",
       " in the border", maze.goals.empty() && goals.size() > 1 ? ", where the nearest goal counts" : ""});
  assumeEnds(context, maze, maze.start.value_or(openings[0]), std::move(goals), where);
}

void openEnd(Maze& maze, Point end, Reading& reading) {
  if (maze.cells[end] != Maze::wall) return;
  maze.cells[end] = Maze::floor;
  reading.assume({"opened the wall at ", nameOf(end), ", which is an end"});
}

void requireStartWithGoal(const MarkedGrid& grid, const SourceText& source) {
  if (grid.start || grid.goals.empty() || source.options.from) return;
  fail("no-start", {"there is a goal but no start: mark one with S"}, source.lines[0].start);
}

}  // namespace mazelab
