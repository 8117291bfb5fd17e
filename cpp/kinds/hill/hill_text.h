#pragma once

#include "formats/source.h"
#include "model/puzzle.h"

namespace mazelab {

bool isHill(Source& source);
std::unique_ptr<Puzzle> readHill(Source& source);
std::string writeHill(const Puzzle& puzzle);

}  // namespace mazelab
