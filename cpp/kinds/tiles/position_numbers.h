#pragma once

#include "kinds/tiles/tray.h"
#include "search/numbering.h"

namespace mazelab {

// Positions, numbered as they are asked for.
class PositionNumbers {
 public:
  State size() const { return numbering_.size(); }
  State numberOf(Position position) {
    const std::array words{static_cast<std::uint32_t>(position), static_cast<std::uint32_t>(position >> 32)};
    return numbering_.numberOf(words.data());
  }
  Position operator[](State number) const {
    return numbering_[number][0] | Position{numbering_[number][1]} << 32;
  }

 private:
  Numbering numbering_{2, "a tray this large has too many positions to remember, and idastar remembers none"};
};

// The numbers by which a puzzle shows its positions. On a small tray each is its rank among all permutations,
// which is the same in every engine. A larger tray has too many, so they are numbered as they are first
// shown.
class TilePlaces {
 public:
  explicit TilePlaces(const Tray& tray) : rankedCells_(tray.isSmall() ? tray.cells() : 0) {}

  Place size() const;
  Place numberOf(Position position);
  Position operator[](Place place) const;

 private:
  int rankedCells_;
  PositionNumbers shown_;
};

}  // namespace mazelab
