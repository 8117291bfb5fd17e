#include "cases/rockfall.h"

#include <algorithm>
#include <set>

#include "cases/terrain.h"
#include "formats/text/text.h"

namespace mazelab::cases {
namespace {

// The fewest points, from the first on, that part the corners; or 0.
int countToBlock(std::span<const Point> points, Extent extent) {
  Case grid = filled(extent, '.');
  for (const Point point : points) grid[point] = '#';
  // Lifts the points from the last back, and floods on from each that touches the flood.
  const auto flood = [&](Point from) {
    grid[from] = '~';
    for (std::vector<Point> waiting{from}; !waiting.empty();) {
      const Point point = waiting.back();
      waiting.pop_back();
      extent.forEachNeighbour(point, [&](Point next, Direction) {
        if (grid[next] != '.') return;
        grid[next] = '~';
        waiting.push_back(next);
      });
    }
    return grid[lastPoint(extent)] == '~';
  };
  if (flood({0, 0})) return 0;
  for (auto count = static_cast<int>(points.size()); count > 0; --count) {
    const Point lifted = points[count - 1];
    bool touches = false;
    grid[lifted] = '.';
    extent.forEachNeighbour(lifted, [&](Point next, Direction) { touches = touches || grid[next] == '~'; });
    if (touches && flood(lifted)) return count;
  }
  return 0;
}

}  // namespace

Case Rockfall::make(Random& random, Scale scale) const {
  const Extent extent(side, side);
  const Case maze = corridors(random, extent, {0, 0});
  std::vector<Point> points = pointsWith(maze, '#');
  std::vector<Point> later = pointsWith(maze, '.');
  random.shuffle(points);
  random.shuffle(later);
  // Many programs search again after each point, so most cases are blocked soon.
  const int delay = random.between(0, scale.choose(3, 10, 40, 2 * fallen));
  points.resize(std::min<std::size_t>(points.size(), fallen + delay));
  if (scale.tier != Scale::Tier::full) {
    const auto stepsFromStart = [](Point point) { return point.x + point.y; };
    const int wall = random.chance(0.5) ? random.between(1, 9) : 2 * (side - 1) - random.between(1, 9);
    std::ranges::stable_partition(later, [&](Point point) { return stepsFromStart(point) == wall; });
    for (const Point point : pointsWith(maze, '#')) {
      if (stepsFromStart(point) == wall && std::ranges::find(points, point) == points.end())
        points.push_back(point);
    }
  }
  points.insert(points.end(), later.begin(), later.end());
  std::erase_if(points, [&](Point point) { return point == Point{0, 0} || point == lastPoint(extent); });
  const int count = countToBlock(points, extent) + random.between(1, scale.choose(3, 10, 40, fallen / 2));
  points.resize(std::min<std::size_t>(points.size(), count));
  Case list;
  for (const Point point : points) list.rows.push_back(concat({point.x, ",", point.y}));
  return list;
}

bool Rockfall::keeps(const Case& list) const {
  const Extent extent(side, side);
  std::vector<Point> points;
  Point farthest;
  for (const std::string& row : list.rows) {
    std::array<int, 2> numbers{};
    if (findNumbers(row, numbers) != 2) return false;
    const Point point = points.emplace_back(Point{numbers[0], numbers[1]});
    if (!extent.contains(point) || point == Point{0, 0} || point == lastPoint(extent)) return false;
    farthest = {std::max(farthest.x, point.x), std::max(farthest.y, point.y)};
  }
  // Some programs take the size from the points.
  if (farthest != lastPoint(extent) || std::set(list.rows.begin(), list.rows.end()).size() != points.size())
    return false;
  const int count = countToBlock(points, extent);
  return count > fallen && count < std::ssize(points);
}

}  // namespace mazelab::cases
