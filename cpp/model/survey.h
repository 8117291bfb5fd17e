#pragma once

#include "model/puzzle.h"

// Questions about a whole puzzle, beyond one path. They take the options of `solve`.
namespace mazelab {

// The least cost from the start to each state, and infinity where there is no way. Needs no goal.
Value distancesOf(Puzzle& puzzle, const Value& options);

// `{passes, count}`: the states on some shortest path, and how many such paths there are.
Value shortestPathsOf(Puzzle& puzzle, const Value& options);

// `{reachable, states}`: what can be reached, and the way to the reachable state nearest a goal.
Value nearestMissOf(Puzzle& puzzle, const Value& options);

// The states that one move leads to from `state`.
Value neighboursOf(Puzzle& puzzle, const Value& options);

// The states at the head of the queue after `step` expansions, the next first.
Value queueOf(Puzzle& puzzle, const Value& options);

}  // namespace mazelab
