#pragma once

#include "base/job.h"
#include "game/layer.h"

namespace mazelab::game {

// Chooses landmarks, each the cell farthest from those before it. No path joins two regions, so every large
// region gets landmarks of its own, which share the same tables.
class LandmarkSurvey {
 public:
  static constexpr std::int32_t unreached = 1 << 30;

  explicit LandmarkSurvey(const Layer& layer);

  // One in each large region: at first any cell, and later the farthest.
  std::span<const State> next() const { return next_; }
  // The distance of the farthest.
  std::int32_t farthest() const { return farthest_; }
  // Takes in the distances of the latest landmarks. With `afresh`, forgets those before.
  Job note(const Padded<std::int32_t>& distances, bool afresh);

 private:
  struct Run {
    State first;
    State end;
    std::uint32_t region;
  };

  // The open cells of the large regions, as they were at the start.
  std::vector<Run> runs_;
  std::vector<std::int32_t> toNearest_;
  std::vector<State> next_;
  std::int32_t farthest_ = 0;
};

}  // namespace mazelab::game
