#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

namespace mazelab {

// A maze with cheese in it is a rat's, as is any under the option `kind: "rat"`.
std::unique_ptr<Puzzle> mazeOrRatOf(Maze maze, const ReadOptions& options);
std::unique_ptr<Puzzle> readMaze(Source& source);
std::string writeMaze(const Puzzle& puzzle);

}  // namespace mazelab
