#pragma once

#include <optional>

#include "base/function_ref.h"
#include "grid/box.h"
#include "grid/leg.h"

namespace mazelab {

// The cells at which a path that is pulled tight bends round a wall. Between any two cells there is a
// shortest path made of legs from corner to corner, each with neither wall nor corner in the box that it
// spans (with diagonals, the parallelogram). This is a subgoal graph, less the edges that run at a corner and
// not past it.
class Corners {
 public:
  using Visitor = FunctionRef<void(State corner, Leg leg)>;

  Corners(const Extent& extent, const BitRows& open, Moves moves);

  const BitRows& open() const { return open_; }
  bool isCorner(Point cell) const { return open_[cell] && !(clear_[0][cell] && clear_[1][cell]); }
  // Near ones tend to come together.
  std::vector<Point> list() const;
  // May change which of the cell and its eight neighbours are corners.
  void set(Point cell, bool open);

  // The legs that a path from any cell may begin with.
  void forEachLegFrom(Point from, Visitor visit) const { forEachLeg(from, false, visit); }
  // The legs between a corner and later ones. They stay the same until a cell is set within two of the box
  // that this returns.
  Box forEachLegOnward(Point corner, Visitor visit) const { return forEachLeg(corner, true, visit); }
  // A leg that joins the two cells where the box between them is empty, and at times where it is not.
  std::optional<Leg> legBetween(Point from, Point to) const;
  bool canWalk(Point from, Leg leg) const;

 private:
  // One side of a region that is being scanned, in steps from its corner.
  struct Side {
    Direction direction;
    int left;
    int done = 0;
  };

  void listWithin(Box box, std::vector<Point>& cells) const;
  std::array<std::uint64_t, 2> cornersAhead(Point first) const;
  Box forEachLeg(Point from, bool onward, Visitor visit) const;
  void scanQuadrant(Point from, const BitRows& clear, Side sweep, Side scan, Visitor visit) const;
  Point scanWedge(Point from, Direction diagonal, const BitRows& clear, Side scan, Visitor visit) const;

  Extent extent_;
  BitRows open_;
  Moves moves_;
  // Paths pass a corner along one of two slants: rising or falling, or under 8-cut level or upright. For each
  // slant, the open cells that are not such a corner.
  std::array<BitRows, 2> clear_;
};

}  // namespace mazelab
