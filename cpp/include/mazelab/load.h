#pragma once

#include "kinds/kinds.h"

namespace mazelab {

// Reads any puzzle in any form, or throws `Error`. The options `kind` and `problem` settle what would
// otherwise be detected.
LoadedPuzzle loadPuzzle(std::string_view text, const ReadOptions& options = {});
// The same for what a library has decoded: pixels, a Tiled map, or the contest's JSON.
LoadedPuzzle loadDecoded(const Decoded& decoded, ReadOptions options = {});

}  // namespace mazelab
