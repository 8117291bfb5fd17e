#pragma once

#include "model/puzzle.h"

namespace mazelab {

struct Question;

// What the checker knows of a kind of puzzle, beyond its Space. A kind without one is checked in plainer
// words.
struct Rulebook {
  std::string_view kind;
  // The rule that forbids a step between two different states. Null where the answer is not one path.
  std::string (*whyNoStep)(const Question&, State from, State to) = nullptr;
  // A small puzzle that depth-first and greedy search get wrong, or null.
  const char* trap = nullptr;
  // Why no path at all has this whole cost, or null.
  const char* (*whyNoSuchCost)(const Question&, std::int64_t cost) = nullptr;
  bool hasParts = false;
  bool hasWords = false;
  // Its cells are written as letters, from a.
  bool hasLetters = false;
};

// Refuses a kind whose answer is not one path.
const Rulebook& rulebookOf(const Puzzle& puzzle);

}  // namespace mazelab
