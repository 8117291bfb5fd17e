#pragma once

#include "check/rulebook.h"
#include "grid/marked_grid.h"
#include "mazelab/request.h"

// The usual mistakes under a maze's rules. Each applies only where its rule does, and borrows the maze.
namespace mazelab {

// A program that solves another puzzle, and solves it well.
struct MistakenRule {
  const char* id;
  const char* title;
  const char* remedy;
  // Changes the puzzle, and tells whether that could be done.
  bool (*bend)(Maze&, Request&, int form);
  int forms = 1;
};

Mistake mistakeOf(const MistakenRule& rule, const Maze& maze);
std::vector<Mistake> mistakenRules(const Maze& maze);
std::vector<Mistake> mistakesOfSearch(const Maze& maze);

}  // namespace mazelab
