#pragma once

#include "formats/source.h"

namespace mazelab {

int sniffLock(const Source& source);
Opened readLock(const Source& source);
std::string writeLock(const Puzzle& puzzle);

}  // namespace mazelab
