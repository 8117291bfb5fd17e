#pragma once

#include "grid/moves.h"
#include "search/cost.h"

namespace mazelab {

constexpr Point stepsFrom(Point from, Direction direction, int steps) {
  return from + Point{steps * compass[direction].x, steps * compass[direction].y};
}

// Some steps in one direction, then some in another. Only the first run may be diagonal, unless it is
// reversed.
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

  Direction lastDirection() const { return second.steps > 0 ? second.direction : first.direction; }
  Leg reversed() const {
    const Run last = second.steps > 0 ? second : first;
    return Leg(opposite(last.direction), last.steps, opposite(first.direction),
               second.steps > 0 ? first.steps : 0);
  }
  Cost cost() const {
    return first.steps * (first.direction < straightDirections ? stepCost : diagonalCost) +
           second.steps * stepCost;
  }
};

}  // namespace mazelab
