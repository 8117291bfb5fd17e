#pragma once

#include "grid/grid_moves.h"
#include "model/solver.h"

// How a maze's solver answers where there is more than walls, costs of 1 to 9 and a rule of moves.
namespace mazelab {

inline bool hasRules(const Maze& maze, const Request& request) {
  return maze.hasLayers() || request.mazeRule() != nullptr;
}

// `plain` has the moves that the walls alone allow. Refuses rules that have no meaning together.
std::unique_ptr<Space> poseRules(const Maze& maze, const GridMoves& plain, const Request& request);

// Takes a shortcut where the rules have one and the request names no method.
void solveRules(Solver& solver, const Request& request, Result& result);

}  // namespace mazelab
