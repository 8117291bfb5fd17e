#include "grid/moves.h"

namespace mazelab {
namespace {

// A diagonal is an L of two straight moves: `eight` needs both Ls to the far cell, `eightCut` either.
void addDiagonals(Exits& exits, bool eitherSuffices) {
  for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) {
    const auto [dx, dy] = compass[diagonal];
    const auto across = static_cast<std::uint8_t>(dx > 0 ? 1 << 1 : 1 << 3);
    const auto along = static_cast<std::uint8_t>(dy > 0 ? 1 << 2 : 1 << 0);
    const auto bit = static_cast<std::uint8_t>(1 << diagonal);
    const int skipped = dx < 0 ? 1 : 0;
    const int count = exits.width() - 1;
    std::vector<std::uint8_t> found(count);
    for (int y = dy < 0 ? 1 : 0; y < exits.height() - (dy > 0 ? 1 : 0); ++y) {
      std::uint8_t* here = exits.row(y).data() + skipped;
      const std::uint8_t* beside = exits.row(y).data() + (skipped + dx);
      const std::uint8_t* ahead = exits.row(y + dy).data() + skipped;
      std::uint8_t* out = found.data();
      for (int x = 0; x < count; ++x) {
        const bool acrossFirst = ((here[x] & across) != 0) & ((beside[x] & along) != 0);
        const bool alongFirst = ((here[x] & along) != 0) & ((ahead[x] & across) != 0);
        out[x] = (eitherSuffices ? acrossFirst | alongFirst : acrossFirst & alongFirst) ? bit : 0;
      }
      for (int x = 0; x < count; ++x) here[x] |= out[x];
    }
  }
}

}  // namespace

Exits exitsBetweenWalls(const ByteGrid& cells, Moves moves) {
  const auto areOpen = [](std::uint8_t here, std::uint8_t next) { return (here != 0) & (next != 0); };
  Exits exits = exitsWhere(cells, areOpen, moves == Moves::eightAny ? 8 : straightDirections);
  if (moves == Moves::eight || moves == Moves::eightCut) addDiagonals(exits, moves == Moves::eightCut);
  return exits;
}

}  // namespace mazelab
