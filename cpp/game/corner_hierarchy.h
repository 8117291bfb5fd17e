#pragma once

#include "game/layer.h"
#include "game/routes.h"
#include "grid/corners.h"
#include "search/hierarchy.h"

namespace mazelab::game {

// What prepares a map of equal costs: a hierarchy whose vertices are its corners, and whose edges are the
// legs between them. A repair keeps every leg that can still be walked, so a door that comes back finds the
// graph much as it left it.
class CornerHierarchy {
 public:
  // Borrows the layer.
  explicit CornerHierarchy(const Layer& layer)
      : layer_(layer), corners_(layer.extent(), layer.open(), layer.moves()) {}

  Job build();
  // After these places have changed.
  Job repair(std::vector<Point> places);
  bool isWorn() const { return isOutOfVertices_ || hierarchy_.isWorn(); }
  // False for a map with more corners than a hierarchy can hold, and where paths may squeeze past them.
  bool isUsable() const { return !vertexAt_.empty(); }

  const Corners& corners() const { return corners_; }
  const Hierarchy& hierarchy() const { return hierarchy_; }
  State vertexAt(State corner) const { return vertexAt_[corner]; }
  const Routes& routes() const { return routes_; }

 private:
  Edge addLeg(State from, State to, Leg leg);
  bool addCornersAround(Point place);
  bool holds(Point from, Leg leg) const;
  Work updateLegs(State vertex);

  const Layer& layer_;
  // With walls of its own, which lag behind the layer's until a repair.
  Corners corners_;
  Hierarchy hierarchy_;
  Routes routes_{hierarchy_.graph()};
  Grid<State> vertexAt_;
  // For each vertex: its cell, and the cells that its onward legs depend on.
  std::vector<Point> cells_;
  std::vector<Box> views_;
  bool isOutOfVertices_ = false;
};

}  // namespace mazelab::game
