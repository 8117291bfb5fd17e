#pragma once

#include "check/reading/path_reading.h"
#include "check/solved.h"

namespace mazelab {

struct ChosenPaths {
  // In the order in which they were printed. None where the likeliest reading is doubtful.
  std::vector<PathReading> paths;
  // Why what looks like a path could not be read, or nothing.
  std::string doubt;
};

// The likeliest reading of a printout under any of the questions, and the other paths that it lists beside
// it.
ChosenPaths choosePaths(const Printed& printout, std::span<const Solved> questions);

}  // namespace mazelab
