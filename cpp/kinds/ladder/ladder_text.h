#pragma once

#include "formats/source.h"
#include "model/puzzle.h"

namespace mazelab {

bool isLadder(Source& source);
std::unique_ptr<Puzzle> readLadder(Source& source);
std::string writeLadder(const Puzzle& puzzle);

}  // namespace mazelab
