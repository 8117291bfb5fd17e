#include "kinds/tiles/tray.h"

#include <cstdlib>

#include "base/concat.h"

namespace mazelab {

Position positionOf(std::span<const int> tiles) {
  Position position = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell)
    position |= static_cast<Position>(tiles[cell]) << 4 * cell;
  return position;
}

Position orderedPosition(int cells, bool isBlankFirst) {
  std::vector<int> tiles(cells);
  for (int cell = 0; cell < cells; ++cell) tiles[cell] = isBlankFirst ? cell : (cell + 1) % cells;
  return positionOf(tiles);
}

Tray::Tray(int across, int down, Position wanted) : width(across), height(down), target(wanted) {
  for (int cell = 0; cell < cells(); ++cell) {
    homes_[tileAt(target, cell)] = static_cast<std::int8_t>(cell);
    for (Direction direction = 0; direction < straightDirections; ++direction) {
      const auto [x, y] = Point{cell % width, cell / width} + compass[direction];
      const bool isInside = x >= 0 && x < width && y >= 0 && y < height;
      beside_[cell][direction] = static_cast<std::int8_t>(isInside ? y * width + x : noCell);
    }
  }
}

int Tray::stepsBetween(int from, int to) const {
  return std::abs(from % width - to % width) + std::abs(from / width - to / width);
}

int Tray::blankIn(Position position) {
  int cell = 0;
  while (tileAt(position, cell) != 0) ++cell;
  return cell;
}

std::string Tray::whyUnsolvable(Position position) const {
  std::vector<int> tiles = tilesIn(position);
  std::erase(tiles, 0);
  int inversions = 0;
  for (std::size_t later = 0; later < tiles.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      inversions += homeOf(tiles[earlier]) > homeOf(tiles[later]) ? 1 : 0;
  }
  // A slide up or down passes width - 1 tiles, and one along a row passes none.
  const int rowsAway = width % 2 == 0 ? std::abs(blankIn(position) / width - homeOf(0) / width) : 0;
  if ((inversions + rowsAway) % 2 == 0) return "";
  const std::string pairs = concat({"read row by row, ", counted(inversions, "pair"), " of tiles ",
                                    inversions == 1 ? "is" : "are", " out of the target's order"});
  if (width % 2 == 1)
    return concat({pairs, ". That number of inversions is odd, and no slide changes its parity"});
  return concat({pairs, ", and the blank is ", counted(rowsAway, "row"),
                 " from its place. The sum of inversions and rows is odd, and no slide changes its parity"});
}

std::string Tray::nameOf(Position position) const {
  std::string name;
  for (int cell = 0; cell < cells(); ++cell) {
    const int tile = tileAt(position, cell);
    if (cell > 0) name += cell % width == 0 ? '/' : ' ';
    if (tile >= 10) name += '1';
    name += static_cast<char>('0' + tile % 10);
  }
  return name;
}

std::vector<int> Tray::tilesIn(Position position) const {
  std::vector<int> tiles(cells());
  for (int cell = 0; cell < cells(); ++cell) tiles[cell] = tileAt(position, cell);
  return tiles;
}

}  // namespace mazelab
