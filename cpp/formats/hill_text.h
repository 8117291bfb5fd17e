#pragma once

#include "formats/source.h"

namespace mazelab {

int sniffHill(const Source& source);
Opened readHill(const Source& source);
std::string writeHill(const Puzzle& puzzle);

}  // namespace mazelab
