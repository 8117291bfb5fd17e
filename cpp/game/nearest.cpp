#include "game/nearest.h"

namespace mazelab::game {
namespace {

std::int64_t squareOfDistance(Point one, Point other) {
  const std::int64_t x = one.x - other.x;
  const std::int64_t y = one.y - other.y;
  return x * x + y * y;
}

// Visits the cells of the map that lie on the edge of a square.
void forEachOnRing(Point centre, int radius, const Extent& extent, FunctionRef<void(Point)> visit) {
  if (radius == 0) return visit(centre);
  const auto [first, last] = Box(centre).grownBy(radius);
  for (const int y : {first.y, last.y}) {
    if (y >= 0 && y < extent.height()) Box({first.x, y}, {last.x, y}).within(extent).forEachPoint(visit);
  }
  for (const int x : {first.x, last.x}) {
    if (x >= 0 && x < extent.width())
      Box({x, first.y + 1}, {x, last.y - 1}).within(extent).forEachPoint(visit);
  }
}

}  // namespace

// Looks at ever wider rings round the cell of the map that is nearest to the goal.
Job findNearest(const Layer& layer, Point start, Point goal, std::vector<Point>& nearest) {
  const Regions& regions = layer.regions();
  const Extent& extent = layer.extent();
  const Point centre = Box(extent).nearestTo(goal);
  std::int64_t least = squareOfDistance(start, goal);
  const auto consider = [&](Point place) {
    const std::int64_t distance = squareOfDistance(place, goal);
    if (distance > least || !layer.fits(place) || !regions.joins(start, place)) return;
    if (distance < std::exchange(least, distance)) nearest.clear();
    nearest.push_back(place);
  };
  nearest.clear();
  for (int radius = 0; radius < std::max(extent.width(), extent.height()); ++radius) {
    if (squareOfDistance(centre, goal) + std::int64_t{radius} * radius > least) break;
    forEachOnRing(centre, radius, extent, consider);
    co_yield 1 + std::min(radius, std::min(extent.width(), extent.height())) / 2;
  }
}

}  // namespace mazelab::game
