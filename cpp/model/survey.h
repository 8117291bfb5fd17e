#pragma once

#include "model/solver.h"

// Questions about a whole puzzle, beyond one path. A place stands for the best of its states.
namespace mazelab {

// The least cost from the start to each place, and infinity where there is no way. With `from` it needs no
// goal.
std::vector<double> distancesOf(Solver& solver, Request request);

struct PlacesOnShortestPaths {
  // 1 for each place that some shortest path passes.
  std::vector<std::uint8_t> passes;
  double count = 0;
};
PlacesOnShortestPaths shortestPathsOf(Solver& solver, const Request& request);

struct NearestMiss {
  // 1 for each place that can be reached.
  std::vector<std::uint8_t> reachable;
  // The way to the one that is nearest a goal.
  std::vector<Place> path;
};
NearestMiss nearestMissOf(Solver& solver, Request request);

// The places that one move leads to from this one.
std::vector<Place> neighboursOf(Solver& solver, const Request& request, Place place);

}  // namespace mazelab
