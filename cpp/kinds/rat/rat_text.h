#pragma once

#include "formats/read_options.h"
#include "kinds/maze/maze.h"

namespace mazelab {

// Takes the cheese from the cells that are `Legend::cheese`.
std::unique_ptr<Puzzle> ratPuzzleOf(Maze maze, const ReadOptions& options);
std::string writeRat(const Puzzle& puzzle);

}  // namespace mazelab
