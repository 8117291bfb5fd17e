#include "formats/images/tilt.h"

#include <cmath>

namespace mazelab {
namespace {

constexpr int smallestScan = 48;
constexpr int largestScan = 1 << 14;
constexpr double steepestSlope = 0.18;
constexpr std::size_t mostSamples = 40'000;

// The top pixels of walls, in columns that are evenly spread.
std::vector<Point> sampleTopEdges(const Picture& picture, Picture::Ink wall, bool isTurned) {
  const Point size = turnedIf(isTurned, picture.size());
  const auto isWall = [&](Point point) { return picture.at(turnedIf(isTurned, point)) == wall; };
  std::vector<Point> edges;
  // Halving what is left to visit each time spreads the columns, wherever the samples run out.
  for (int stride = largestScan; stride > 1 && edges.size() < mostSamples / 2; stride /= 2) {
    for (int x = stride / 2; x < size.x; x += stride) {
      for (int y = 1; y < size.y; ++y) {
        if (isWall({x, y}) && !isWall({x, y - 1})) edges.push_back({x, y});
      }
    }
  }
  return edges;
}

// Greatest at the slope along which the edges gather on the fewest lines.
double alignmentOf(std::span<const Point> edges, Point size, double slope) {
  const int spare = static_cast<int>(2 * steepestSlope * size.x) + 2;
  std::vector<int> onLine(size.y + 2 * spare);
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): `spare` keeps the number positive.
  for (const Point edge : edges) ++onLine[static_cast<int>(edge.y - slope * edge.x + spare + 0.5)];
  double sum = 0;
  for (const int count : onLine) sum += static_cast<double>(count) * count;
  return sum;
}

}  // namespace

double findTilt(const Picture& picture, Picture::Ink wall) {
  // The longer walls tell more.
  const bool isTurned = picture.size().y > picture.size().x;
  const Point size = turnedIf(isTurned, picture.size());
  if (size.y < smallestScan || size.x > largestScan) return 0;
  const std::vector<Point> edges = sampleTopEdges(picture, wall, isTurned);
  const double whenLevel = alignmentOf(edges, size, 0);
  double best = 0;
  double highest = whenLevel;
  const auto tryAround = [&](double middle, double reach, int steps) {
    for (int step = -steps; step <= steps; ++step) {
      const double slope = middle + reach * step / steps;
      const double alignment = alignmentOf(edges, size, slope);
      if (alignment <= highest) continue;
      highest = alignment;
      best = slope;
    }
  };
  constexpr int coarseSteps = 90;
  tryAround(0, steepestSlope, coarseSteps);
  tryAround(best, steepestSlope / coarseSteps, 16);
  // Round shapes and noise are about as good at any slope, unlike straight walls.
  const double whenAstray = alignmentOf(edges, size, best + (best > 0 ? -1 : 1) * steepestSlope / 2);
  if (highest <= 1.1 * whenLevel || highest <= 1.6 * whenAstray || std::abs(best) * size.x < 1) return 0;
  return isTurned ? -best : best;
}

}  // namespace mazelab
