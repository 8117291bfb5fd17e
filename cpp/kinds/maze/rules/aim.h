#pragma once

#include "kinds/maze/rules/items.h"
#include "mazelab/request.h"

namespace mazelab {

// What a walk through a maze must do. With stops, it must stand on each. Without, it must reach a goal, or
// where the maze has none, pick up every key.
struct Aim {
  // A key or a stop.
  struct Target {
    Place cell;
    ItemSet key;
    ItemSet stop;
  };

  Aim(const Maze& maze, const Request& request);

  ItemSet stopAt(Place cell) const {
    ItemSet found = 0;
    for (std::size_t index = 0; index < stops.size(); ++index)
      found |= stops[index] == cell ? 1U << index : 0;
    return found;
  }
  // Where a leg may end, counting from 0. Empty where any cell will do.
  std::span<const Place> endsOf(unsigned leg) const {
    return leg % 2 == 0 ? std::span(ends) : std::span(&start, 1);
  }
  bool endsLeg(unsigned leg, Place cell) const {
    return endsOf(leg).empty() || std::ranges::binary_search(endsOf(leg), cell);
  }

  Place start;
  std::vector<Place> stops;
  // Every key and stop that there is.
  std::vector<Target> targets;
  ItemSet allKeys = 0;
  // Those that the walk must have at its end.
  ItemSet wantedKeys = 0;
  ItemSet wantedStops = 0;
  // Ascending.
  std::vector<Place> ends;
  // The walk goes from the start to an end, then back, and so on.
  unsigned legs = 1;
};

}  // namespace mazelab
