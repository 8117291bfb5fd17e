#pragma once

#include "formats/source.h"
#include "model/puzzle.h"

namespace mazelab {

bool isLock(Source& source);
std::unique_ptr<Puzzle> readLock(Source& source);
std::string writeLock(const Puzzle& puzzle);

}  // namespace mazelab
