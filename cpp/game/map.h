#pragma once

#include "game/index.h"

namespace mazelab::game {

// A game's map: costs, a rule of moves, and what has been prepared. Any number of threads may use a const map
// at once, each with a Searcher or a Field of its own.
//
// A step costs what the cell that it enters costs, times √2 on a diagonal. A unit of size n covers n×n cells,
// has its place at their top left, and pays that cell's cost.
class Map {
 public:
  // About a millisecond: enough to take in a door, and too little to drop a frame.
  static constexpr Work repairWork = 12'000;

  Map(Terrain terrain, Moves moves) : terrain_(std::move(terrain)), moves_(moves) {}
  // The costs are row by row, with 0 for a wall. Throws an Error at a bad size or cost.
  Map(int width, int height, std::span<const double> costs, Moves moves = Moves::four)
      : Map(Terrain(Extent(width, height), costs), moves) {}

  const Extent& extent() const { return terrain_.extent(); }
  // 0 for a wall, and off the map.
  double costAt(Point cell) const {
    return extent().contains(cell) ? terrain_.costAt(extent().stateOf(cell)) : 0;
  }
  // Whether the line between the centres of two cells meets no wall. It passes between two cells that touch
  // at a corner as a diagonal step would.
  bool sees(Point from, Point to) const;

  // Searches see the edit at once, and run unprepared until `prepare` or `catchUp` has taken it in. Throws an
  // Error off the map, or at a bad cost.
  void set(Point cell, double cost);
  // Makes searches for units of this size faster. Stops when it has spent the budget, and returns whether it
  // is done; the next call goes on from there. After an edit, it repairs only what that has changed.
  bool prepare(int size = 1, Work budget = unlimitedWork);
  // As `prepare`, but only for a size that it has been called for. Returns the work that it did.
  Work catchUp(int size, Work budget);

  // Counts the edits.
  std::uint64_t version() const { return version_; }
  // Made on first need. Throws an Error at a size below 1.
  const Index& index(int size) const { return indexFor(size); }

 private:
  Index& indexFor(int size) const;

  Terrain terrain_;
  Moves moves_;
  std::uint64_t version_ = 0;
  mutable std::mutex making_;
  mutable std::vector<std::pair<int, std::unique_ptr<Index>>> indexes_;
};

}  // namespace mazelab::game
