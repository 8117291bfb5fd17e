#pragma once

#include "formats/source.h"

namespace mazelab {

bool isMovingAi(const Source& source);
Opened readMovingAi(const Source& source);

}  // namespace mazelab
