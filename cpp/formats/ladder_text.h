#pragma once

#include "formats/source.h"

namespace mazelab {

int sniffLadder(const Source& source);
Opened readLadder(const Source& source);
std::string writeLadder(const Puzzle& puzzle);

}  // namespace mazelab
