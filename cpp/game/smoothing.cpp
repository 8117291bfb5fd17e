#include "game/smoothing.h"

#include <cmath>

#include "game/sight.h"

namespace mazelab::game {
namespace {

double costAt(const Layer& layer, Point place) {
  return layer.terrain().costAt(layer.extent().stateOf(place));
}

double lengthOf(Point offset) {
  const double x = offset.x;
  const double y = offset.y;
  return std::sqrt(x * x + y * y);
}

bool isStraightOn(Point before, Point here, Point after) {
  const Point in = here - before;
  const Point out = after - here;
  return std::int64_t{in.x} * out.y == std::int64_t{in.y} * out.x;
}

// A far point of the stretch to which a unit can slide from its first: the last if it can, or else one that
// doubling and halving find.
std::size_t farthestSlide(const Layer& layer, std::span<const Point> stretch) {
  const auto reaches = [&](std::size_t index) { return canSlide(layer, stretch[0], stretch[index]); };
  std::size_t near = 1;
  std::size_t far = stretch.size() - 1;
  if (far <= near) return near;
  if (reaches(far)) return far;
  while (2 * near < far && reaches(2 * near)) near *= 2;
  for (far = std::min(far, 2 * near); far - near > 1;) {
    const std::size_t middle = (near + far) / 2;
    (reaches(middle) ? near : far) = middle;
  }
  return near;
}

}  // namespace

Job smooth(const Layer& layer, Path& path, double& cost) {
  const std::span<Point> points = path.points();
  // Waypoints are written over the points that have been passed.
  std::size_t count = 1;
  std::size_t stretchBegin = 0;
  std::size_t stretchEnd = 0;
  for (std::size_t here = 0; here + 1 < points.size();) {
    if (here >= stretchEnd) {
      stretchBegin = count - 1;
      const double ground = costAt(layer, points[here]);
      for (stretchEnd = here; stretchEnd < points.size() && costAt(layer, points[stretchEnd]) == ground;)
        ++stretchEnd;
    }
    const std::size_t steps = farthestSlide(layer, points.subspan(here, stretchEnd - here));
    here += steps;
    const Point next = points[here];
    while (here < stretchEnd && count >= stretchBegin + 2 && canSlide(layer, points[count - 2], next))
      --count;
    points[count++] = next;
    co_yield static_cast<Work>(2 + steps / 2);
  }

  // Each line so far lies on one cost, or is a single step, and so is priced by its end.
  double total = 0;
  std::size_t kept = 1;
  for (std::size_t index = 1; index < count; ++index) {
    total += lengthOf(points[index] - points[kept - 1]) * costAt(layer, points[index]);
    if (kept > 1 && isStraightOn(points[kept - 2], points[kept - 1], points[index])) --kept;
    points[kept++] = points[index];
  }
  path.shorten(kept);
  cost = std::min(cost, total);
}

}  // namespace mazelab::game
