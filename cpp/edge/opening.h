#pragma once

#include "base/value.h"
#include "kinds/kinds.h"

namespace mazelab {

// Opens the text, or else what the platform has decoded from it, which is the option `data`.
Opened openPuzzle(std::string_view text, const Value& options);

}  // namespace mazelab
