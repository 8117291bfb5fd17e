#include "kinds/rat/forager/prospect.h"

#include <algorithm>
#include <utility>

namespace mazelab::rat {

Prospect Prospector::lookPast(Point frontier) {
  constexpr std::size_t mostSpots = 48;
  // A corridor nearly always goes on somewhere, so only a cell less likely than this is any obstacle.
  constexpr float freeRate = 0.4F;
  constexpr float leastReach = 0.2F;
  const Knowledge& known = chart_.known();
  Prospect prospect;
  looked_[frontier] = ++look_;
  spots_.assign(1, {frontier, 0, 1});
  std::size_t head = 0;
  for (; head < spots_.size() && spots_.size() < mostSpots; ++head) {
    const Spot spot = spots_[head];
    for (Direction side = 0; side < straightDirections; ++side) {
      const Point next = spot.point + compass[side];
      if (std::exchange(looked_[next], look_) == look_) continue;
      if (known.cells()[next] == Cell::unknown) {
        const float open = chart_.odds().open(next);
        const float expected = open * spot.reach;
        prospect.room += expected;
        prospect.depth = spot.depth + 1;
        if (prospect.depth < Prospect::depths) prospect.within[prospect.depth] += expected;
        const float reach = std::min(spot.reach, open / freeRate);
        if (reach >= leastReach) spots_.push_back({next, prospect.depth, reach});
      } else if (head > 0 && known.isOpen(next) && prospect.links++ == 0) {
        prospect.link = next;
        prospect.linkDepth = spot.depth + 1;
      }
    }
  }
  prospect.enclosed = head == spots_.size();
  for (int depth = 1; depth < Prospect::depths; ++depth) prospect.within[depth] += prospect.within[depth - 1];
  if (!prospect.enclosed) lookAround(spots_[spots_.size() / 2].point, prospect);
  return prospect;
}

void Prospector::lookAround(Point from, Prospect& prospect) const {
  constexpr int farthest = 16;
  for (Direction side = 0; side < straightDirections; ++side) {
    Point point = from;
    for (int step = 0; step < farthest && chart_.odds().inside(point) > 0; ++step) {
      point = point + compass[side];
      if (chart_.known().cells()[point] != Cell::unknown) {
        prospect.hemmedIn += 1.0F / straightDirections;
        break;
      }
      prospect.vista += chart_.odds().inside(point) / straightDirections;
    }
  }
}

}  // namespace mazelab::rat
