#pragma once

#include <array>
#include <string_view>

#include "grid/bit_rows.h"

namespace mazelab {

// A diagonal needs both cells beside it open under `eight`, one under `eightCut`, and neither under
// `eightAny`.
enum class Moves : std::uint8_t { four, eight, eightCut, eightAny };
constexpr std::array<std::string_view, 4> namesOf(Moves) { return {"4", "8", "8-cut", "8-any"}; }
constexpr bool cutsCorners(Moves moves) { return moves >= Moves::eightCut; }

// The two straight directions that make a diagonal.
constexpr std::pair<Direction, Direction> partsOf(Direction diagonal) {
  return {diagonal % 4, (diagonal + 1) % 4};
}
constexpr Direction diagonalBetween(Direction one, Direction other) {
  return straightDirections + ((one + 1) % 4 == other ? one : other);
}

inline bool canMove(const BitRows& open, Point from, Direction direction, Moves moves) {
  const Point to = from + compass[direction];
  if (direction < straightDirections || !open[to]) return open[to];
  const int openBeside = static_cast<int>(open[{to.x, from.y}]) + static_cast<int>(open[{from.x, to.y}]);
  return moves == Moves::eightAny || openBeside >= (moves == Moves::eightCut ? 1 : 2);
}

// For each cell, one bit for each direction in which a move leaves it.
using Exits = ByteGrid;

// Cells of 0 are walls.
Exits exitsBetweenWalls(const ByteGrid& cells, Moves moves);

// The moves that `allowed(here, next)` lets through, given the values of the two cells.
template <class Rule>
Exits exitsWhere(const ByteGrid& cells, Rule allowed, int directions = straightDirections) {
  Exits exits(cells, 0);
  for (Direction direction = 0; direction < directions; ++direction) {
    const auto [dx, dy] = compass[direction];
    const int skipped = dx < 0 ? 1 : 0;
    const int count = cells.width() - (dx != 0 ? 1 : 0);
    const auto bit = static_cast<std::uint8_t>(1 << direction);
    for (int y = dy < 0 ? 1 : 0; y < cells.height() - (dy > 0 ? 1 : 0); ++y) {
      const std::uint8_t* here = cells.row(y).data() + skipped;
      const std::uint8_t* next = cells.row(y + dy).data() + (skipped + dx);
      std::uint8_t* out = exits.row(y).data() + skipped;
      for (int x = 0; x < count; ++x) out[x] |= allowed(here[x], next[x]) ? bit : 0;
    }
  }
  return exits;
}

}  // namespace mazelab
