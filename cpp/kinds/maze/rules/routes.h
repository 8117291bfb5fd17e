#pragma once

#include "kinds/maze/rules/maze_rules.h"

namespace mazelab {

// The ways worth taking from one cell to each key, stop and end: the cheapest, and every dearer one that
// needs fewer doors to be open.
class Routes {
 public:
  struct Route {
    Place cell;
    Cost cost;
    // The keys to its doors.
    ItemSet needs;
    // What lies on the way, before its last cell.
    ItemSet passedKeys;
    ItemSet passedStops;
  };

  Routes(const MazeRules& rules, Scratch& scratch);

  // The cheapest first. Nothing where the doors leave too many routes to list.
  std::optional<std::vector<Route>> from(Place source);
  // Appends the cells of the cheapest route from the path's end to this cell, for the holder of these keys.
  void extend(std::vector<Place>& path, Place to, ItemSet keys);

 private:
  struct Label {
    Route route;
    State parent;
    // The label that was settled in the same cell before this one.
    State earlier = noState;
  };

  // Dijkstra's search with several labels to a cell. `onSettled` ends it by returning true. False if it has
  // too many labels.
  bool search(Place source, ItemSet keys, const auto& onSettled);
  bool isBeaten(const Route& route) const;

  const MazeRules& rules_;
  Frontier& frontier_;
  std::vector<Label> labels_;
  std::vector<State> lastSettled_;
  // 1 for the keys, the stops and the ends.
  std::vector<std::uint8_t> isOfInterest_;
};

}  // namespace mazelab
