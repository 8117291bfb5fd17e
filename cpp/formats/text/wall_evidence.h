#pragma once

#include "formats/code/named_ends.h"
#include "formats/text/legend.h"

namespace mazelab {

// What the ends and the shape of a grid of numbers say about which number is the wall.
class WallEvidence {
 public:
  WallEvidence(Source& source, const ByteGrid& symbols, const NamedEnds& named, const Legend& legend);

  bool haveEndsOn(Symbol symbol) const;
  bool isFramedBy(Symbol wall) const;
  // `one` is the symbol that stands against 0.
  bool isZeroTheWall(Symbol one) const;

 private:
  // The cells, were this symbol the only wall.
  ByteGrid floorBeside(Symbol wall) const;
  bool joinsEndsBeside(Symbol wall) const;

  const SymbolRows& rows_;
  const ByteGrid& symbols_;
  std::optional<Point> start_;
  std::optional<Point> goal_;
};

}  // namespace mazelab
