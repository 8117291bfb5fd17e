#include "cases/grid_cases.h"

#include <algorithm>

#include "cases/terrain.h"

namespace mazelab::cases {
namespace {

constexpr std::string_view keys = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view doors = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view stops = "01234567";
constexpr int highest = 25;

Point bottomLeft(Extent extent) { return {0, extent.height() - 1}; }
Point topRight(Extent extent) { return {extent.width() - 1, 0}; }

Case mazeBetween(Random& random, Extent extent, Point start, Point goal) {
  Case grid = randomWalls(random, extent);
  grid[start] = 'S';
  grid[goal] = 'E';
  return grid;
}

// How many of a series the grid has, if it has just the first ones and each once; or else -1.
int lengthOfSeries(const Case& grid, std::string_view series) {
  int length = 0;
  while (length < std::ssize(series) && grid.count(series[length]) == 1) ++length;
  return std::ranges::any_of(series.substr(length), [&](char rest) { return grid.count(rest) > 0; }) ? -1
                                                                                                     : length;
}

// Heights from a to z along a path. Each step to spare is spent on level ground or on a drop.
std::vector<int> climb(Random& random, int steps) {
  std::vector<int> rises(steps, 1);
  for (int spare = steps - highest; spare > 0;) {
    const int spent = std::min(spare, random.chance(0.5) ? 1 : random.between(2, 5));
    // The ends are favoured, as the heights of S and E are often mistaken.
    rises[std::clamp(random.between(-steps / 6, steps + steps / 6), 0, steps - 1)] -= spent;
    spare -= spent;
  }
  std::vector<int> heights{0};
  for (const int rise : rises) heights.push_back(std::clamp(heights.back() + rise, 0, highest));
  // Clamping may have lost height, which the last steps must make up.
  for (int step = 0; step <= steps; ++step) heights[step] = std::max(heights[step], highest - (steps - step));
  return heights;
}

}  // namespace

Case makeMaze(Random& random, Scale scale) {
  const Extent extent = scale.extent;
  const Point corners[] = {{0, 0}, topRight(extent), lastPoint(extent), bottomLeft(extent)};
  const int corner = random.between(0, 3);
  if (random.chance(0.25)) return mazeBetween(random, extent, corners[corner], corners[corner ^ 2]);
  Case grid = randomWalls(random, extent);
  // Random walls seldom part the ends, so some mazes get a wall right across.
  if (random.chance(0.5)) {
    const Point crossing = randomPoint(random, extent);
    const bool isWide = extent.width() > extent.height();
    extent.forEachPoint([&](Point point) {
      if (isWide ? point.x == crossing.x : point.y == crossing.y) grid[point] = '#';
    });
  }
  scatter(random, grid, "SE");
  return grid;
}

bool isMaze(const Case& grid) {
  return grid.isRectangleOf("#.SE123456789") && grid.count('S') == 1 && grid.count('E') == 1;
}

Case makeCornerMaze(Random& random, Scale scale) {
  return mazeBetween(random, scale.extent, {0, 0}, lastPoint(scale.extent));
}

bool isCornerMaze(const Case& grid) {
  return isMaze(grid) && grid[{0, 0}] == 'S' && grid[lastPoint(grid.extent())] == 'E';
}

Case makeRaceTrack(Random& random, Scale scale) {
  return mazeBetween(random, scale.extent, bottomLeft(scale.extent), topRight(scale.extent));
}

bool isRaceTrack(const Case& grid) {
  return isMaze(grid) && grid[bottomLeft(grid.extent())] == 'S' && grid[topRight(grid.extent())] == 'E';
}

Case makeHill(Random& random, Scale scale) {
  std::vector<Point> path = windingWalk(random, scale.extent);
  if (std::ssize(path) <= highest) return {};
  path.resize(random.between(highest + 1, static_cast<int>(path.size())));
  const std::vector<int> heights = climb(random, static_cast<int>(path.size()) - 1);
  const std::string_view grounds[] = {keys, keys, "a", "abc", "xyz"};
  const std::string_view ground = grounds[random.below(std::size(grounds))];
  Case grid = filled(scale.extent, 'a');
  scale.extent.forEachPoint([&](Point point) { grid[point] = randomOf(random, ground); });
  // Cells of nearly the path's height make second ways, and short cuts that are just too steep.
  const double share = random.fraction();
  for (std::size_t step = 0; step < path.size(); ++step) {
    scale.extent.forEachNeighbour(path[step], [&](Point beside, Direction) {
      if (random.chance(share))
        grid[beside] = keys[std::clamp(heights[step] + random.between(-2, 3), 0, highest)];
    });
  }
  for (std::size_t step = 0; step < path.size(); ++step) grid[path[step]] = keys[heights[step]];
  grid[path.front()] = 'S';
  grid[path.back()] = 'E';
  return grid;
}

bool isHill(const Case& grid) {
  return grid.isRectangleOf(concat({keys, "SE"})) && grid.count('S') == 1 && grid.count('E') == 1;
}

Case makeCosts(Random& random, Scale scale) {
  const std::string_view mixes[] = {"123456789", "123456789", "19", "1199", "12", "789", "99", "9", "89"};
  const std::string_view mix = mixes[random.below(std::size(mixes))];
  Case grid = filled(scale.extent, '1');
  scale.extent.forEachPoint([&](Point point) { grid[point] = randomOf(random, mix); });
  if (mix[0] == '1' && random.chance(0.6)) return grid;
  // A cheap lane that winds, so that the best way must also go up and left.
  std::vector<Point> lane;
  for (int tries = 0; tries < 6; ++tries) {
    std::vector<Point> way;
    corridors(random, scale.extent, {0, 0}, lastPoint(scale.extent), &way);
    if (way.size() > lane.size()) lane = std::move(way);
  }
  for (const Point point : lane) grid[point] = '1';
  return grid;
}

bool isCosts(const Case& grid) { return grid.isRectangleOf("123456789"); }

Case makeNumberedStops(Random& random, Scale scale) {
  Case grid = randomWalls(random, scale.extent);
  scatter(random, grid, stops.substr(0, random.between(scale.choose(2, 3, 4, 8), scale.choose(5, 6, 7, 8))));
  return grid;
}

bool isNumberedStops(const Case& grid) {
  return grid.isRectangleOf(concat({"#.", stops})) && lengthOfSeries(grid, stops) >= 2;
}

Case makeDots(Random& random, Scale scale) {
  Case grid = randomWalls(random, scale.extent);
  scatter(random, grid, "S" + std::string(random.between(1, scale.choose(4, 6, 5, 4)), 'o'));
  return grid;
}

bool isDots(const Case& grid) {
  return grid.isRectangleOf("#.So") && grid.count('S') == 1 && grid.count('o') > 0;
}

Case makeKeys(Random& random, Scale scale) {
  const int count = random.between(scale.choose(1, 1, 2, 6), scale.choose(3, 4, 6, 6));
  Case grid = randomWalls(random, scale.extent);
  scatter(random, grid, concat({"@", keys.substr(0, count), doors.substr(0, count)}));
  return grid;
}

bool isKeys(const Case& grid) {
  const int count = lengthOfSeries(grid, keys);
  return grid.isRectangleOf(concat({"#.@", keys.substr(0, 6), doors})) && grid.count('@') == 1 && count > 0 &&
         lengthOfSeries(grid, doors) == count;
}

Case makeVault(Random& random, Scale scale) {
  const int count = random.between(scale.choose(1, 2, 3, 10), scale.choose(4, 5, 7, 10));
  Case grid = corridors(random, scale.extent, randomPoint(random, scale.extent));
  std::string items = concat({"@", keys.substr(0, count)});
  for (const char door : doors.substr(0, count)) {
    if (random.chance(0.6)) items += door;
  }
  scatter(random, grid, items);
  return grid;
}

bool isVault(const Case& grid) {
  const int count = lengthOfSeries(grid, keys);
  if (count < 1 || !grid.isRectangleOf(concat({"#.@", keys, doors.substr(0, count)})) || grid.count('@') != 1)
    return false;
  // Solutions lean on the real vaults having one way between two keys. A tree has one passage fewer than
  // cells.
  const Extent extent = grid.extent();
  int passageEnds = 0;
  extent.forEachPoint([&](Point point) {
    extent.forEachNeighbour(point, [&](Point next, Direction) {
      passageEnds += grid[point] != '#' && grid[next] != '#' ? 1 : 0;
    });
  });
  std::vector<Point> reached = pointsWith(grid, '@');
  Case rest = grid;
  rest[reached[0]] = '#';
  for (std::size_t index = 0; index < reached.size(); ++index) {
    extent.forEachNeighbour(reached[index], [&](Point next, Direction) {
      if (std::exchange(rest[next], '#') != '#') reached.push_back(next);
    });
  }
  return passageEnds / 2 == std::ssize(reached) - 1;
}

Case makeBlizzards(Random& random, Scale scale) {
  const double share = 0.2 + 0.6 * random.fraction();
  Case grid = filled(scale.extent, '.');
  scale.extent.forEachPoint([&](Point point) {
    const bool isBelowGap = point.x == 0 || point.x == scale.extent.width() - 1;
    if (random.chance(share)) grid[point] = randomOf(random, isBelowGap ? "<>" : "<>^v");
  });
  return grid;
}

bool isBlizzards(const Case& grid) {
  const auto leavesByGap = [](char cell) { return cell == '^' || cell == 'v'; };
  return grid.isRectangleOf(".<>^v") && grid.count('.') < static_cast<int>(grid.extent().size()) &&
         std::ranges::none_of(grid.rows, [&](const std::string& row) {
           return leavesByGap(row.front()) || leavesByGap(row.back());
         });
}

Case makeMatrix(Random& random, Scale scale) {
  Case grid = randomWalls(random, scale.extent);
  for (const Point end : {Point{0, 0}, lastPoint(scale.extent)}) grid[end] = random.chance(0.08) ? '#' : '.';
  return grid;
}

bool isMatrix(const Case& grid) { return grid.isRectangleOf("#."); }

Case makeBreakable(Random& random, Scale scale) {
  Case grid = randomWalls(random, scale.extent);
  const double share = 0.5 * random.fraction();
  scale.extent.forEachPoint([&](Point point) {
    if (random.chance(share)) grid[point] = '#';
  });
  grid[{0, 0}] = grid[lastPoint(scale.extent)] = '.';
  grid.breaks = random.between(1, random.between(1, scale.choose(3, 5, 10, 30)));
  return grid;
}

bool isBreakable(const Case& grid) {
  return isMatrix(grid) && grid[{0, 0}] == '.' && grid[lastPoint(grid.extent())] == '.' && grid.breaks >= 1 &&
         grid.breaks <= static_cast<int>(grid.extent().size());
}

Case makeEntrance(Random& random, Scale scale) {
  const Extent extent = scale.extent;
  Case grid = randomWalls(random, extent);
  // With few exits, the way out is long.
  const double share = random.chance(0.3) ? 0 : 1 - 2.0 / (extent.width() + extent.height());
  extent.forEachPoint([&](Point point) {
    const bool isOnEdge = point.x == 0 || point.y == 0 || !extent.contains(point + Point{1, 1});
    if (isOnEdge && random.chance(share)) grid[point] = '#';
  });
  scatter(random, grid, "S");
  return grid;
}

bool isEntrance(const Case& grid) { return grid.isRectangleOf("#.S") && grid.count('S') == 1; }

}  // namespace mazelab::cases
