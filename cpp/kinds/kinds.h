#pragma once

#include "formats/maze_files.h"
#include "kinds/graph/reading/dot.h"
#include "model/catalogue.h"

namespace mazelab {

// Every kind of puzzle. It builds them from boards, and generates them.
extern const Catalogue allKinds;

struct LoadedPuzzle {
  std::unique_ptr<Puzzle> puzzle;
  Reading reading;
};

// As the functions of mazelab/load.h, but with no thought of problems.
LoadedPuzzle loadPlainPuzzle(Source& source);
LoadedPuzzle loadPlainDecoded(const Decoded& decoded, ReadOptions options);

LoadedPuzzle loadDot(const DotGraph& dot, const ReadOptions& options = {});

}  // namespace mazelab
