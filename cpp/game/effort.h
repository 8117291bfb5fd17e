#pragma once

#include <algorithm>

#include "base/job.h"

namespace mazelab::game {

// What a search has taken so far.
struct Effort {
  void noteFrontier(std::size_t size) {
    peakFrontier = std::max(peakFrontier, static_cast<std::uint32_t>(size));
  }

  Work expanded = 0;
  std::uint32_t peakFrontier = 0;
};

}  // namespace mazelab::game
