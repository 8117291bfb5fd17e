#pragma once

#include "formats/maze_files.h"
#include "model/puzzle.h"

namespace mazelab {

struct Opened {
  std::unique_ptr<Puzzle> puzzle;
  Reading reading;
};

// Reads any puzzle in any form. The option `kind` settles what would otherwise be detected.
Opened openPuzzle(std::string_view text, const ReadOptions& options = {});
Opened openDecoded(const Decoded& decoded, const ReadOptions& options = {});

// The part of `openPuzzle` that plain text needs. Null where the text is a map file, for `readMapFile`.
std::unique_ptr<Puzzle> readPlainText(Source& source);

// Builds a puzzle from what `Puzzle::board` gave.
std::unique_ptr<Puzzle> buildPuzzle(const Value& board);

// The puzzle's own text form, which reads back as the same puzzle.
std::string writePuzzle(const Puzzle& puzzle);

}  // namespace mazelab
