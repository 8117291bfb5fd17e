#pragma once

#include "check/question.h"

namespace mazelab {

// A question, with its best path.
struct Solved {
  explicit Solved(const Question& asked) : question(&asked), best(asked.best()) {}

  double expected() const { return question->figureOf(best.cost); }

  const Question* question;
  Outcome best;
};

}  // namespace mazelab
