#include "kinds/rat/forager/shortcuts.h"

#include <algorithm>

namespace mazelab::rat {

int Shortcuts::costOf(Point point) const {
  const Cell cell = chart_.known().cells()[point];
  if (cell != Cell::unknown) return cell == Cell::wall ? unreached : step;
  const float open = chart_.odds().open(point);
  if (open < WallOdds::slim || !chart_.has(tryShortcuts)) return unreached;
  return mostCost - static_cast<int>(open * (mostCost - step) + 0.25F);
}

void Shortcuts::aimAt(Point goal, int steps) {
  constexpr std::size_t mostCells = 4000;
  constexpr int margin = 20 * step;
  const Point rat = chart_.known().position();
  for (const Point point : reached_) costs_[point] = unreached;
  for (auto& bucket : buckets_) bucket.clear();
  reached_.assign(1, goal);
  buckets_[0].push_back(goal);
  costs_[goal] = 0;
  int bound = steps * step + margin;
  for (int cost = 0; cost <= bound && reached_.size() < mostCells; ++cost) {
    auto& bucket = buckets_[cost % buckets_.size()];
    for (const Point point : bucket) {
      if (costs_[point] != cost || cost + step * blocksBetween(point, rat) > bound) continue;
      if (point == rat) bound = cost + margin;
      for (Direction side = 0; side < straightDirections; ++side) {
        const Point next = point + compass[side];
        if (costs_[next] <= cost + step) continue;
        const int through = cost + costOf(next);
        if (through >= costs_[next]) continue;
        if (costs_[next] == unreached) reached_.push_back(next);
        costs_[next] = through;
        buckets_[through % buckets_.size()].push_back(next);
      }
    }
    bucket.clear();
  }
}

float Shortcuts::past(Point frontier) const {
  float least = farOff;
  for (Direction side = 0; side < straightDirections; ++side) {
    const Point next = frontier + compass[side];
    if (chart_.known().cells()[next] == Cell::unknown) least = std::min(least, from(next) + 1);
  }
  return least;
}

}  // namespace mazelab::rat
