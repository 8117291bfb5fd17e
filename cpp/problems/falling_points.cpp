#include "problems/falling_points.h"

#include "problems/digit_search.h"
#include "problems/drawing.h"
#include "problems/formats.h"

namespace mazelab {
namespace {

struct Size {
  int side;
  std::size_t fallen;
};
constexpr Size example{7, 12};
constexpr Size real{71, 1024};

std::optional<Point> pointIn(const Line& line) {
  const std::string_view text = trimmed(line.text);
  std::array<int, 2> numbers{};
  const auto isOfPair = [](char character) {
    return isDigit(character) || character == ',' || character == ' ';
  };
  const bool isPair = text.size() < 16 && std::ranges::all_of(text, isOfPair) && countOf(text, ',') == 1 &&
                      findNumbers(text, numbers) == 2;
  return isPair ? std::optional(Point{numbers[0], numbers[1]}) : std::nullopt;
}

// A table of two columns would repeat its rows, or be short.
bool detectsPoints(Source& source) {
  if (source.lines.size() < example.fallen) return false;
  ByteGrid isListed(Extent(real.side, real.side), 0);
  for (const Line& line : source.lines) {
    const std::optional<Point> point = pointIn(line);
    if (!point || !isListed.contains(*point) || isListed[*point]++ > 0) return false;
  }
  return true;
}

Input readPoints(Source& source) {
  Points points;
  int farthest = 0;
  for (const Line& line : source.lines) {
    if (line.text.empty()) continue;
    const std::optional<Point> point = pointIn(line);
    if (!point) fail("syntax", {"expected a point on each line, as in 5,4"}, line.start);
    farthest = std::max({farthest, point->x, point->y});
    if (farthest >= real.side)
      fail("off-map", {"this point is off the grid, which runs from 0 to 70"}, line.start);
    points.push_back(*point);
  }
  const auto [side, usual] = farthest < example.side ? example : real;
  const std::size_t fallen = std::min(usual, points.size());
  source.reading.format = "points";
  source.reading.assume(
      {"the grid is ", side, "×", side, ", and ", counted(fallen, "point"), " have fallen in part 1"});
  Maze maze{{ByteGrid(Extent(side, side), Maze::floor)}};
  for (const Point point : std::span(points).first(fallen)) maze.cells[point] = Maze::wall;
  return inputOf(std::move(maze), {.points = std::move(points)});
}

std::string writePoints(const Puzzle& /*puzzle*/, const Extras& extras) {
  std::string text;
  for (const Point point : extras.points.value_or(Points())) text += concat({point.x, ",", point.y, "\n"});
  return text;
}

}  // namespace

constinit const InputFormat fallingPoints{detectsPoints, readPoints, writePoints};

std::optional<std::size_t> pointsToBlock(Maze maze, std::span<const Point> points) {
  for (const Point point : points) maze.cells[point] = std::max(maze.cells[point], Maze::floor);
  const auto hasWayAfter = [&](std::size_t count) {
    Maze fallen = maze;
    for (const Point point : points.first(count)) fallen.cells[point] = Maze::wall;
    return fallen.cells[*maze.start] != Maze::wall && searchByBuckets(fallen).found();
  };
  if (hasWayAfter(points.size()) || !hasWayAfter(0)) return {};
  std::size_t open = 0;
  std::size_t blocked = points.size();
  while (open + 1 < blocked) {
    const std::size_t middle = (open + blocked) / 2;
    (hasWayAfter(middle) ? open : blocked) = middle;
  }
  return blocked;
}

}  // namespace mazelab
