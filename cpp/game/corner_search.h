#pragma once

#include "game/corner_hierarchy.h"
#include "game/effort.h"
#include "game/path.h"
#include "search/hierarchy_search.h"

namespace mazelab::game {

// The search of a prepared map of equal costs: from each end to the corners in its view, and between those
// through the hierarchy.
class CornerSearch {
 public:
  // Without `withPath` it finds only the cost.
  void run(const CornerHierarchy& map, Point from, Point to, bool withPath);

  // As if each cell cost 1, or noCost.
  Cost cost() const { return cost_; }
  Effort effort() const { return effort_; }
  void write(Path& path) const;

 private:
  struct Gate {
    State vertex;
    Leg leg;
  };

  const CornerHierarchy* map_ = nullptr;
  HierarchySearch search_;
  std::array<std::vector<Gate>, 2> gates_;
  Point start_;
  std::array<Leg, 2> endLegs_{};
  std::span<const Link> links_;
  Cost cost_ = noCost;
  Effort effort_;
};

}  // namespace mazelab::game
