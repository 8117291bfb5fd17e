#pragma once

#include "base/value.h"

namespace mazelab {

// The board, as plain data, that the options `generator`, `width`, `height`, `seed` and `braid` stand for.
// Links hold only those, so what a generator makes of them must never change: add a new one instead.
Value generateBoard(const Value& options);

}  // namespace mazelab
