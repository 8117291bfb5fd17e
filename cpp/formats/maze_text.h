#pragma once

#include "formats/source.h"

namespace mazelab {

int sniffMaze(const Source& source);
Opened readMaze(const Source& source);
std::string writeMaze(const Puzzle& puzzle);

}  // namespace mazelab
