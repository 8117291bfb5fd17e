#pragma once

#include "check/reading/chosen_paths.h"
#include "check/reading/mentions.h"

namespace mazelab {

// What a program printed, as far as it is beyond doubt: paths, numbers or both. It borrows from the printout.
struct Answer {
  std::vector<PathReading> paths;
  // One, or one for each part. Beside a path, only those that claim to be its length.
  std::vector<Mention> numbers;
  // There is no path, and other numbers were passed over.
  bool hasMoreNumbers = false;
};

// Fails with `bad-answer` where there is neither, and says why.
Answer readAnswer(const Printed& printout, std::span<const Solved> questions);

}  // namespace mazelab
