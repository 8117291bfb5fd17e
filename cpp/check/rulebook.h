#pragma once

#include "puzzles/puzzle.h"

namespace mazelab {

struct Question;

// What the checker must know of a kind of puzzle, beyond its Space.
struct Rulebook {
  std::string_view kind;
  // The rule that forbids a step between two different states.
  std::string (*whyNoStep)(const Question&, State from, State to);
  // A small puzzle that depth-first and greedy search get wrong.
  const char* trap;
  bool hasParts = false;
  bool hasWords = false;
};

// Refuses a kind whose answer is not one path.
const Rulebook& rulebookOf(const Puzzle& puzzle);

}  // namespace mazelab
