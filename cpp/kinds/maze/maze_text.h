#pragma once

#include "formats/source.h"

namespace mazelab {

// Whether the source has one of the forms that only mazes have: an image, a map file, a list of walls.
bool isMazeFile(Source& source);
// Reads a maze in any form. One with cheese in it is a rat's, unless the option `kind` says otherwise.
std::unique_ptr<Puzzle> readMaze(Source& source);
std::string writeMaze(const Puzzle& puzzle);

}  // namespace mazelab
