#pragma once

#include "kinds/tiles/tray.h"
#include "model/kind.h"

namespace mazelab {

extern const Kind tilesKind;

// Sliding tiles. A place is a position. A result has `obstacle` where parity
// forbids the target, and on LeetCode's tray of two rows of three also `leetcode`, the fewest slides or -1.
class TilesPuzzle final : public Puzzle {
 public:
  TilesPuzzle(const Tray& frame, Position first) : tray(frame), start(first) {}
  static std::unique_ptr<Puzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return tilesKind; }
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;

  const Tray tray;
  const Position start;
};

void requireTraySize(std::size_t width, std::size_t height, TextPlace place = {});

// The index of the first tile that is out of range or repeats another; the count of tiles if there is none.
std::size_t firstStrayTile(std::span<const int> tiles);

}  // namespace mazelab
