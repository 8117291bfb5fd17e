#include "game/landmark_survey.h"

#include <algorithm>

namespace mazelab::game {

LandmarkSurvey::LandmarkSurvey(const Layer& layer) : toNearest_(layer.extent().size()) {
  const Extent& extent = layer.extent();
  const Regions& regions = layer.regions();
  const BitRows::Lane& rows = layer.open().towards(east);
  std::vector<State> sizes(regions.bound());
  State largest = 0;
  for (int y = 0; y < extent.height(); ++y) {
    for (int x = 0; x < extent.width(); ++x) {
      if (!layer.open()[{x, y}]) continue;
      const int length = rows.runFrom(rows.indexOf({x, y}));
      runs_.push_back({extent.stateOf({x, y}), extent.stateOf({x + length, y}), regions.regionOf({x, y})});
      largest = std::max(largest, sizes[runs_.back().region] += length);
      x += length;
    }
  }

  // A landmark in a small region would drag every slope down to it when a door opens.
  std::erase_if(runs_, [&](const Run& run) { return sizes[run.region] < largest / 8; });
  std::vector<std::uint32_t> numbers(regions.bound(), noState);
  for (Run& run : runs_) {
    if (numbers[run.region] == noState) {
      numbers[run.region] = static_cast<std::uint32_t>(next_.size());
      next_.push_back(run.first);
    }
    run.region = numbers[run.region];
  }
}

Job LandmarkSurvey::note(const Padded<std::int32_t>& distances, bool afresh) {
  std::vector<std::int32_t> farthestIn(next_.size());
  farthest_ = 0;
  for (const Run run : runs_) {
    for (State cell = run.first; cell < run.end; ++cell) {
      // A cell that was walled off since the start is no use as a landmark.
      const std::int32_t distance = distances[cell] == unreached ? 0 : distances[cell];
      toNearest_[cell] = afresh ? distance : std::min(toNearest_[cell], distance);
      if (toNearest_[cell] <= farthestIn[run.region]) continue;
      farthestIn[run.region] = toNearest_[cell];
      farthest_ = std::max(farthest_, toNearest_[cell]);
      next_[run.region] = cell;
    }
    co_yield 1 + (run.end - run.first) / 64;
  }
}

}  // namespace mazelab::game
