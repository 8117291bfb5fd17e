#pragma once

#include "kinds/maze/rules/maze_rules.h"

// Exact searches that take larger steps than one move, each for one family of rules. Each gives a path of
// places, without its cost; or nothing where the rules are not its own, or the maze is too large for it.
namespace mazelab {

// Keys and stops: from one of them straight to the next.
std::optional<Outcome> searchBetweenTargets(const MazeRules& rules, MazeRules::State start, Scratch& scratch);
// Turns and runs: a whole run at a time, so that a state is only a cell and a heading.
std::optional<Outcome> searchByRuns(const MazeRules& rules, MazeRules::State start, Scratch& scratch);
// Hazards: all the cells that can be stood on at one moment, and then at the next.
std::optional<Outcome> sweepPastHazards(const MazeRules& rules, MazeRules::State start, Scratch& scratch);

}  // namespace mazelab
