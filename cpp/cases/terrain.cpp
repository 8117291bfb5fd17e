#include "cases/terrain.h"

#include <algorithm>
#include <cmath>

#include "base/function_ref.h"

namespace mazelab::cases {
namespace {

// A depth-first walk in random order, which opens the cells that `mayOpen` allows. `visit` hears each trail.
Case dig(Random& random, Extent extent, Point start, FunctionRef<bool(const Case&, Point)> mayOpen,
         FunctionRef<void(const std::vector<Point>&)> visit) {
  Case grid = filled(extent, '#');
  grid[start] = '.';
  for (std::vector<Point> trail{start}; !trail.empty();) {
    visit(trail);
    std::vector<Point> choices;
    extent.forEachNeighbour(trail.back(), [&](Point next, Direction) {
      if (grid[next] == '#' && mayOpen(grid, next)) choices.push_back(next);
    });
    if (choices.empty()) {
      trail.pop_back();
    } else {
      trail.push_back(choices[random.below(choices.size())]);
      grid[trail.back()] = '.';
    }
  }
  return grid;
}

void sprinkle(Random& random, Case& grid, char symbol, double share) {
  grid.extent().forEachPoint([&](Point point) {
    if (random.chance(share)) grid[point] = symbol;
  });
}

// Every other line is a wall with one gap, at alternate ends.
Case slalom(Extent extent, bool isUpright) {
  Case grid = filled(extent, '.');
  const int length = isUpright ? extent.height() : extent.width();
  extent.forEachPoint([&](Point point) {
    const int line = isUpright ? point.x : point.y;
    const int along = isUpright ? point.y : point.x;
    if (line % 2 == 1 && along != (line % 4 == 1 ? length - 1 : 0)) grid[point] = '#';
  });
  return grid;
}

}  // namespace

Extent randomExtent(Random& random, Scale::Tier tier, const Sizes& sizes) {
  if (sizes.fullWidth == 0) return {};
  if (tier == Scale::Tier::full) return {sizes.fullWidth, sizes.fullHeight};
  const int smallCells = std::min(3 * sizes.tinyCells, sizes.quickCells);
  const Scale scale{tier, {}};
  const int least = scale.choose(sizes.leastCells, sizes.tinyCells, smallCells, 0);
  const int cells = random.between(least, scale.choose(sizes.tinyCells, smallCells, sizes.quickCells, 0));
  const int root = std::max(sizes.leastSide, static_cast<int>(std::sqrt(cells)));
  if (sizes.isSquare) return {root, root};
  const int shorter = std::max(random.between(sizes.leastSide, root), random.between(sizes.leastSide, root));
  const int longer = std::max({shorter, cells / shorter, (sizes.leastCells + shorter - 1) / shorter});
  const bool isWide = random.chance(0.5);
  return {std::min(isWide ? longer : shorter, sizes.fullWidth),
          std::min(isWide ? shorter : longer, sizes.fullHeight)};
}

Point randomPoint(Random& random, Extent extent) { return extent.pointOf(random.below(extent.size())); }

char randomOf(Random& random, std::string_view symbols) { return symbols[random.below(symbols.size())]; }

Case filled(Extent extent, char symbol) {
  return {std::vector<std::string>(extent.height(), std::string(extent.width(), symbol))};
}

void replaceAll(Case& grid, char from, char to) {
  for (std::string& row : grid.rows) std::ranges::replace(row, from, to);
}

std::vector<Point> pointsWith(const Case& grid, char symbol) {
  std::vector<Point> points;
  grid.extent().forEachPoint([&](Point point) {
    if (grid[point] == symbol) points.push_back(point);
  });
  return points;
}

std::vector<Point> windingWalk(Random& random, Extent extent) {
  std::vector<Point> longest;
  dig(
      random, extent, randomPoint(random, extent), [](const Case&, Point) { return true; },
      [&](const std::vector<Point>& trail) {
        if (trail.size() > longest.size()) longest = trail;
      });
  return longest;
}

Case corridors(Random& random, Extent extent, Point start, Point goal, std::vector<Point>* way) {
  const auto makesNoLoop = [&](const Case& grid, Point point) {
    int open = 0;
    extent.forEachNeighbour(point, [&](Point next, Direction) { open += grid[next] == '.' ? 1 : 0; });
    return open == 1;
  };
  return dig(random, extent, start, makesNoLoop, [&](const std::vector<Point>& trail) {
    if (trail.back() == goal) *way = trail;
  });
}

Case randomWalls(Random& random, Extent extent) {
  const int style = random.between(0, 9);
  if (style < 4) {
    Case grid = filled(extent, '.');
    sprinkle(random, grid, '#', 0.12 * style);
    return grid;
  }
  Case grid = style == 4 ? slalom(extent, random.chance(0.5))
                         : corridors(random, extent, randomPoint(random, extent));
  if (style > 5) sprinkle(random, grid, '.', 0.08 * (style - 5));
  return grid;
}

void scatter(Random& random, Case& grid, std::string_view symbols) {
  std::vector<Point> floor = pointsWith(grid, '.');
  random.shuffle(floor);
  for (std::size_t index = 0; index < std::min(symbols.size(), floor.size()); ++index)
    grid[floor[index]] = symbols[index];
}

}  // namespace mazelab::cases
