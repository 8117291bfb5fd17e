#pragma once

#include "base/function_ref.h"
#include "grid/moves.h"
#include "search/cost.h"

namespace mazelab {

// Some steps in one direction, then some in another.
struct Leg {
  struct Run {
    std::uint32_t direction : 3;
    std::uint32_t steps : 29;
  };
  Run first;
  Run second;

  Leg() = default;
  Leg(Direction one, int steps, Direction other = 0, int stepsAfter = 0)
      : first{static_cast<std::uint32_t>(one), static_cast<std::uint32_t>(steps)},
        second{static_cast<std::uint32_t>(other), static_cast<std::uint32_t>(stepsAfter)} {}

  // Only the first run may be diagonal.
  Cost cost() const {
    return first.steps * (first.direction < straightDirections ? stepCost : diagonalCost) +
           second.steps * stepCost;
  }
};

// The cells at which a path that is pulled tight bends round a wall. Between any two cells there is a
// shortest path made of legs from corner to corner, each with neither wall nor corner in the box that it
// spans (with diagonals, the parallelogram). This is a subgoal graph, less the edges that run at a corner and
// not past it.
class Corners {
 public:
  using Visitor = FunctionRef<void(State corner, Leg leg)>;

  // Borrows `open`.
  Corners(const Extent& extent, const BitRows& open, Moves moves);

  const std::vector<State>& cells() const { return cells_; }
  // The legs that a path from any cell may begin with.
  void forEachLegFrom(Point from, Visitor visit) const { forEachLeg(from, false, visit); }
  // The legs between a corner and later ones.
  void forEachLegOnward(Point corner, Visitor visit) const { forEachLeg(corner, true, visit); }
  // A leg that joins the two cells where the box between them is empty, and at times where it is not.
  std::optional<Leg> legBetween(Point from, Point to) const;

 private:
  void forEachLeg(Point from, bool onward, Visitor visit) const;
  void scanWedge(Point from, Direction sweep, Direction scan, const BitRows& clear, Visitor visit) const;

  Extent extent_;
  const BitRows& open_;
  Moves moves_;
  std::vector<State> cells_;
  // Paths pass a corner along one of two slants: rising or falling, or under 8-cut level or upright. For each
  // slant, the open cells that are not such a corner.
  std::array<BitRows, 2> clear_;
};

}  // namespace mazelab
