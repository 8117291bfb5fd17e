#pragma once

#include "formats/maze_files.h"
#include "model/catalogue.h"

namespace mazelab {

// Every kind of puzzle. It builds them from boards, and generates them.
extern const Catalogue allKinds;

struct LoadedPuzzle {
  std::unique_ptr<Puzzle> puzzle;
  Reading reading;
};

// Reads any puzzle in any form, or throws `Error`. The option `kind` settles what would otherwise be
// detected.
LoadedPuzzle loadPuzzle(std::string_view text, const ReadOptions& options = {});
// The same for what a library has decoded: pixels, a Tiled map, or the contest's JSON.
LoadedPuzzle loadDecoded(const Decoded& decoded, ReadOptions options = {});
struct DotGraph;
LoadedPuzzle loadDot(const DotGraph& dot, const ReadOptions& options = {});

}  // namespace mazelab
