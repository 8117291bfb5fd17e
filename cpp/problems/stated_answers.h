#pragma once

#include "check/reading/figure.h"
#include "grid/point.h"
#include "mazelab/result.h"

namespace mazelab {

// A number or a point that a printout gives as an answer.
struct StatedAnswer {
  bool matches(const Result::Answer& answer) const;

  // It borrows from the printout.
  std::string_view text;
  Figure figure;
  std::optional<Point> point;
  // 0 where the printout does not say.
  int part = 0;
};

// One, or one for each part; none where the printout has a path or is unclear. `mayBePoint` says that an
// answer may be written x,y.
std::vector<StatedAnswer> answersStatedIn(std::string_view printout, bool mayBePoint);

}  // namespace mazelab
