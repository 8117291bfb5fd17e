#pragma once

#include <utility>

#include "kinds/maze/rules/rule_mistakes.h"

// Mistakes that belong to one problem, and not to a rule.
namespace mazelab {

inline constexpr MistakenRule ofBinaryMatrix[] = {
    {"blocked-start", "A blocked start not noticed",
     "If the first cell is 1, there is no path. Test it before the search.",
     [](Maze& maze, Request&, int) {
       return maze.start && std::exchange(maze.cells[*maze.start], Maze::floor) == Maze::wall;
     }},
};

inline constexpr MistakenRule ofEntrance[] = {
    {"entrance-swapped", "The entrance read as (x, y)",
     "The entrance is [row, column], so its first number is y.",
     [](Maze& maze, Request&, int) {
       if (!maze.start || maze.start->x == maze.start->y) return false;
       maze.start = {maze.start->y, maze.start->x};
       return maze.cells.valueOr(*maze.start, Maze::wall) != Maze::wall;
     }},
    {"entrance-is-exit", "The entrance taken for an exit",
     "The entrance is no exit, even where it lies on the border.",
     [](Maze& maze, Request&, int) {
       if (!maze.start) return false;
       maze.goals = {*maze.start};
       return !maze.cells.contains(*maze.start - Point{1, 1}) ||
              !maze.cells.contains(*maze.start + Point{1, 1});
     }},
};

}  // namespace mazelab
