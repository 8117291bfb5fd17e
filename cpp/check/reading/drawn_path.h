#pragma once

#include "check/walk.h"

namespace mazelab {

struct DrawnPath {
  // The board among the lines of the answer; empty where there is none.
  std::string_view text;
  // Empty where the marks do not form one line, and then `breaksOffAt` is how far they lead.
  Walk walk;
  State breaksOffAt = 0;
};

// The path drawn into a copy of a grid puzzle's board, with arrows or any other mark.
DrawnPath readDrawnPath(std::string_view answer, const Question& question);

}  // namespace mazelab
