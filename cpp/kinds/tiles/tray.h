#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "grid/point.h"

namespace mazelab {

// The tile in each cell, row by row and four bits each. The blank is tile 0.
using Position = std::uint64_t;

constexpr int tileAt(Position position, int cell) { return static_cast<int>(position >> 4 * cell & 15); }

// The position after the tile in `cell` has slid into the blank.
constexpr Position afterSlide(Position position, int cell, int blank) {
  const Position tile = tileAt(position, cell);
  return position ^ tile << 4 * cell ^ tile << 4 * blank;
}

Position positionOf(std::span<const int> tiles);

// The frame in which the tiles slide, and the position that they are to reach.
class Tray {
 public:
  static constexpr int longestSide = 4;
  static constexpr int mostCells = longestSide * longestSide;
  static constexpr int noCell = -1;

  Tray(int across, int down, Position wanted);

  int cells() const { return width * height; }
  // All its positions fit in memory many times over.
  bool isSmall() const { return cells() <= 9; }
  // `direction` is one of the four straight ones.
  int beside(int cell, Direction direction) const { return beside_[cell][direction]; }
  int homeOf(int tile) const { return homes_[tile]; }
  int stepsBetween(int from, int to) const;
  static int blankIn(Position position);

  // Half of all positions can reach the target. For the others, this says why not.
  std::string whyUnsolvable(Position position) const;
  // "1 2 3/4 0 6/7 5 8".
  std::string nameOf(Position position) const;
  std::vector<int> tilesIn(Position position) const;

  int width;
  int height;
  Position target;

 private:
  std::array<std::array<std::int8_t, 4>, mostCells> beside_{};
  std::array<std::int8_t, mostCells> homes_{};
};

// The tiles in order, with the blank after them or before.
Position orderedPosition(int cells, bool isBlankFirst = false);

}  // namespace mazelab
