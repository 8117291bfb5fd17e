#pragma once

#include "kinds/rat/bot.h"
#include "kinds/rat/switches.h"

namespace mazelab::rat {

// The chance that a cell not yet seen is open, from the maze's size and from the cells seen so far.
class WallOdds {
 public:
  // Below this chance a cell is taken for a wall, until nothing else is left to try.
  static constexpr float slim = 0.04F;

  WallOdds(const Knowledge& known, Switches switches);

  // Call once for each cell, when it is first seen.
  void learn(Point point);

  // 0 only where the cell cannot be in the maze.
  float open(Point point) const { return inside(point) * rates_[settings_[point]]; }
  float inside(Point point) const { return columns_[point.x] * rows_[point.y]; }
  // From 0, where walls fall anywhere, to 1, where they keep to a lattice.
  float lattice() const;

 private:
  // A cell's setting is the parity of its x and y, and what being open would make of it.
  enum Shape : std::uint8_t { alone, lengthens, joins, widens, shapeCount };
  static constexpr int parities = 4;

  struct Count {
    int open = 0;
    int seen = 0;

    float rate(float expected, float trust) const { return (open + expected * trust) / (seen + trust); }
  };

  Shape shapeOf(Point point) const;
  void rate();
  void bound();

  const Knowledge& known_;
  Switches switches_;
  ByteGrid settings_;
  std::array<Count, parities> byParity_{};
  std::array<Count, shapeCount> byShape_{};
  std::array<Count, parities * shapeCount> bySetting_{};
  std::array<float, parities * shapeCount> rates_{};
  Point span_{-1, -1};
  std::vector<float> columns_;
  std::vector<float> rows_;
};

}  // namespace mazelab::rat
