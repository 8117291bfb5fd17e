#pragma once

#include "grid/corners.h"
#include "search/hierarchy.h"

namespace mazelab {

// A map of equal costs made ready for many queries under one move rule: a hierarchy over its corners.
class PreparedMap {
 public:
  // There may be `mostVertices` corners at most.
  PreparedMap(const Extent& extent, Corners corners);

  // Holds until the next query.
  const Outcome& solve(Point from, Point to, bool withPath);

 private:
  struct Gate {
    State vertex;
    Leg leg;
  };

  std::vector<Edge> findLegs();

  Corners corners_;
  Grid<State> vertexAt_;
  std::vector<Leg> legs_;
  Hierarchy hierarchy_;
  std::array<int, 8> strides_{};
  std::array<std::vector<Gate>, 2> gates_;
  Outcome outcome_;
};

}  // namespace mazelab
