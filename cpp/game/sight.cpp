#include "game/sight.h"

#include <cstdlib>

namespace mazelab::game {
namespace {

// A line, mirrored so that it runs from the origin to the right and down.
struct Line {
  Line(Point from, Point to)
      : origin(from),
        signs{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
        across(std::abs(to.x - from.x)),
        down(std::abs(to.y - from.y)) {}

  Point at(int x, int y) const { return origin + Point{signs.x * x, signs.y * y}; }
  // Positive where the cell's centre is to the right of the line, and in proportion to how far.
  std::int64_t sideOf(std::int64_t x, std::int64_t y) const { return x * down - y * across; }

  Point origin;
  Point signs;
  int across;
  int down;
};

}  // namespace

bool isInSight(const Layer& layer, Point from, Point to) {
  if (!layer.fits(from) || !layer.fits(to)) return false;
  const Line line(from, to);
  const Direction level = line.signs.x > 0 ? east : west;
  const Direction upright = line.signs.y > 0 ? south : north;
  const Direction diagonal = diagonalBetween(level, upright);
  for (int x = 0, y = 0; x < line.across || y < line.down;) {
    // The line leaves a cell to one side of its far corner, or through it.
    const std::int64_t corner = line.sideOf(2 * x + 1, 2 * y + 1);
    const Direction direction = corner < 0 ? level : corner > 0 ? upright : diagonal;
    if (!canMove(layer.open(), line.at(x, y), direction, layer.moves())) return false;
    x += static_cast<int>(corner <= 0);
    y += static_cast<int>(corner >= 0);
  }
  return true;
}

// Between cells a unit overlaps the places on both sides, so it needs all those less than one cell from the
// line along both axes.
bool canSlide(const Layer& layer, Point from, Point to) {
  const Line line(from, to);
  const Terrain& terrain = layer.terrain();
  const double cost = terrain.costAt(terrain.extent().stateOf(from));
  const std::int64_t reach = line.across + line.down;
  for (int y = 0, firstX = 0; y <= line.down; ++y) {
    while (line.sideOf(firstX, y) <= -reach && firstX < line.across) ++firstX;
    for (int x = firstX; x <= line.across && line.sideOf(x, y) < reach; ++x) {
      const Point place = line.at(x, y);
      if (!layer.open()[place] || terrain.costAt(terrain.extent().stateOf(place)) != cost) return false;
    }
  }
  return true;
}

}  // namespace mazelab::game
