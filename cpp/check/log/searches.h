#pragma once

#include "check/log/replay.h"

namespace mazelab {

// A run may hold many searches: of an example, for each part, from each start.
struct Searches {
  // Those that begin where the question does, in the order of the run. Of several from the same origins, only
  // the one that fits best is here.
  std::vector<Replay> own;
  // Those that begin elsewhere, the best fit first.
  std::vector<Replay> others;
  // Of the own search that is likeliest to have given the answer.
  double fit = 0;
};

Searches searchesIn(const ProgramLog& log, Course& course, const Report& report);

}  // namespace mazelab
