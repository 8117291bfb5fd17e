#pragma once

#include <algorithm>
#include <variant>

#include "kinds/tiles/pattern_database.h"
#include "search/method.h"

// Lower bounds on the slides that a position needs. Each keeps a `Memo` of a position, which `after` brings
// up to date from one slide, and from which `value` gives the bound.
namespace mazelab {

struct Slide {
  int tile;
  int from;
  int to;
};

// What each tile needs if the others are not in its way: 1 if it is misplaced, its Manhattan distance, or
// nothing.
class SumOverTiles {
 public:
  using Memo = int;

  SumOverTiles(const Tray& tray, Heuristic heuristic);

  Memo of(Position position) const;
  Memo after(Memo sum, Slide slide, Position /*next*/) const {
    return sum + needs_[slide.tile][slide.to] - needs_[slide.tile][slide.from];
  }
  static int value(Memo sum) { return sum; }

 private:
  std::array<std::array<std::int8_t, Tray::mostCells>, Tray::mostCells> needs_{};
};

// Manhattan distance, and two slides for each tile that must leave its own row or column to let others pass.
class LinearConflict {
 public:
  using Memo = int;

  explicit LinearConflict(const Tray& tray);

  Memo of(Position position) const;
  Memo after(Memo bound, Slide slide, Position next) const;
  static int value(Memo bound) { return bound; }

 private:
  struct Line {
    int first;
    int stride;
    int length;
    // For each tile: 1 more than the index of its home in this line, or 0 if that is elsewhere.
    std::array<std::uint8_t, Tray::mostCells> ranks;
  };

  static int detoursIn(const Line& line, Position position);

  Tray tray_;
  SumOverTiles manhattan_;
  // The rows, and then the columns.
  std::vector<Line> lines_;
};

// The greater of the databases' sums for a position and for its mirror image, which needs as many slides.
class Patterns {
 public:
  struct Memo {
    std::uint64_t cells = 0;
    std::uint64_t mirroredCells = 0;
  };

  explicit Patterns(const Tray& tray);

  Memo of(Position position) const;
  Memo after(Memo memo, Slide slide, Position /*next*/) const {
    return {memo.cells ^ static_cast<std::uint64_t>(slide.from ^ slide.to) << shifts_[slide.tile],
            memo.mirroredCells ^ static_cast<std::uint64_t>(mirror_[slide.from] ^ mirror_[slide.to])
                                     << mirroredShifts_[slide.tile]};
  }
  int value(Memo memo) const {
    return std::max(database_->slidesFor(memo.cells), database_->slidesFor(memo.mirroredCells));
  }

 private:
  std::shared_ptr<const PatternDatabase> database_;
  // Each cell's image across a diagonal through the blank's home; itself where there is no such diagonal.
  std::array<int, Tray::mostCells> mirror_{};
  std::array<int, Tray::mostCells> shifts_{};
  std::array<int, Tray::mostCells> mirroredShifts_{};
};

using Estimator = std::variant<SumOverTiles, LinearConflict, Patterns>;

Estimator estimatorFor(const Tray& tray, Heuristic heuristic);

}  // namespace mazelab
