#pragma once

#include "search/space.h"

namespace mazelab {

struct ShortestPaths {
  // The states that lie on some shortest path.
  std::vector<State> states;
  // Exact to 2⁵³, and infinite past the range of a double.
  double count = 0;
};

ShortestPaths allShortestPaths(const Space& space, Scratch& scratch);

}  // namespace mazelab
