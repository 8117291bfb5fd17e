#pragma once

#include "formats/source.h"

namespace mazelab {

struct Opened {
  std::unique_ptr<Puzzle> puzzle;
  Reading reading;
};

// Reads any puzzle in any form. The option `kind` settles what would otherwise be detected.
Opened openPuzzle(std::string_view text, const Value& options = {});

// Builds a puzzle from what `Puzzle::board` gave.
std::unique_ptr<Puzzle> buildPuzzle(const Value& board);

// The puzzle's own text form, which reads back as the same puzzle.
std::string writePuzzle(const Puzzle& puzzle);

}  // namespace mazelab
