#include "kinds/tiles/estimators.h"

namespace mazelab {

SumOverTiles::SumOverTiles(const Tray& tray, Heuristic heuristic) {
  const int most = heuristic == Heuristic::none ? 0 : heuristic == Heuristic::misplaced ? 1 : Tray::mostCells;
  for (int tile = 1; tile < tray.cells(); ++tile) {
    for (int cell = 0; cell < tray.cells(); ++cell)
      needs_[tile][cell] =
          static_cast<std::int8_t>(std::min(most, tray.stepsBetween(cell, tray.homeOf(tile))));
  }
}

int SumOverTiles::of(Position position) const {
  int sum = 0;
  for (int cell = 0; cell < Tray::mostCells; ++cell) sum += needs_[tileAt(position, cell)][cell];
  return sum;
}

LinearConflict::LinearConflict(const Tray& tray) : tray_(tray), manhattan_(tray, Heuristic::manhattan) {
  for (int row = 0; row < tray.height; ++row) lines_.push_back({row * tray.width, 1, tray.width});
  for (int column = 0; column < tray.width; ++column) lines_.push_back({column, tray.width, tray.height});
  for (Line& line : lines_) {
    for (int index = 0; index < line.length; ++index)
      line.ranks[tileAt(tray.target, line.first + index * line.stride)] =
          static_cast<std::uint8_t>(index + 1);
    line.ranks[0] = 0;
  }
}

// The tiles of the longest rising run may stay in the line, and the others must leave it and come back.
int LinearConflict::detoursIn(const Line& line, Position position) {
  std::array<int, Tray::longestSide + 1> longestUpTo{};
  int ownTiles = 0;
  for (int index = 0; index < line.length; ++index) {
    const int rank = line.ranks[tileAt(position, line.first + index * line.stride)];
    if (rank == 0) continue;
    ++ownTiles;
    for (int above = rank; above <= Tray::longestSide; ++above)
      longestUpTo[above] = std::max(longestUpTo[above], longestUpTo[rank - 1] + 1);
  }
  return 2 * (ownTiles - longestUpTo.back());
}

int LinearConflict::of(Position position) const {
  int bound = manhattan_.of(position);
  for (const Line& line : lines_) bound += detoursIn(line, position);
  return bound;
}

// A slide keeps the order along its own line, and of the lines across it only the tile's home line counts the
// tile.
int LinearConflict::after(int bound, Slide slide, Position next) const {
  const int home = tray_.homeOf(slide.tile);
  const bool isAlongRow = std::abs(slide.from - slide.to) == 1;
  const Line& line = lines_[isAlongRow ? tray_.height + home % tray_.width : home / tray_.width];
  return manhattan_.after(bound, slide, next) + detoursIn(line, next) -
         detoursIn(line, afterSlide(next, slide.to, slide.from));
}

Patterns::Patterns(const Tray& tray) : database_(PatternDatabase::of(tray)) {
  const int side = tray.width;
  const auto transposed = [&](int cell) { return cell % side * side + cell / side; };
  const auto turned = [&](int cell) { return tray.cells() - 1 - cell; };
  const int blank = tray.homeOf(0);
  for (int cell = 0; cell < tray.cells(); ++cell) {
    mirror_[cell] = cell;
    if (side == tray.height && transposed(blank) == blank) mirror_[cell] = transposed(cell);
    if (side == tray.height && turned(transposed(blank)) == blank) mirror_[cell] = turned(transposed(cell));
  }
  for (int tile = 1; tile < tray.cells(); ++tile) {
    shifts_[tile] = database_->shiftOfHome[tray.homeOf(tile)];
    mirroredShifts_[tile] = database_->shiftOfHome[mirror_[tray.homeOf(tile)]];
  }
}

Patterns::Memo Patterns::of(Position position) const {
  Memo memo;
  for (int cell = 0; cell < Tray::mostCells; ++cell) {
    const int tile = tileAt(position, cell);
    if (tile == 0) continue;
    memo.cells |= static_cast<std::uint64_t>(cell) << shifts_[tile];
    memo.mirroredCells |= static_cast<std::uint64_t>(mirror_[cell]) << mirroredShifts_[tile];
  }
  return memo;
}

Estimator estimatorFor(const Tray& tray, Heuristic heuristic) {
  if (heuristic == Heuristic::patternDatabase) return Patterns(tray);
  if (heuristic == Heuristic::linearConflict) return LinearConflict(tray);
  return SumOverTiles(tray, heuristic);
}

}  // namespace mazelab
