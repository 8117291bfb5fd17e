#include "kinds/rat/forager/chart.h"

#include <algorithm>
#include <bit>

namespace mazelab::rat {

Chart::Chart(const Knowledge& known, Switches switches)
    : known_(known),
      switches_(switches),
      odds_(known, switches),
      notes_(known.cells()),
      scent_(known.cells()) {}

void Chart::learn(std::optional<Action> action, const Observation& observation) {
  if (action == Action::smell) noteSmell(observation.smelled);
  if (action && isMove(*action)) heading_ = directionOf(*action);
  const int before = seen_;
  add(known_.position());
  for (Direction side = 0; side < straightDirections; ++side) add(known_.position() + compass[side]);
  if (seen_ > before && std::ranges::count(observation.around, Cell::wall) == 3) ++deadEnds_;
}

void Chart::add(Point point) {
  Note& note = notes_[point];
  if (note.seenAt > 0) return;
  note.seenAt = ++seen_;
  odds_.learn(point);
  if (!known_.isOpen(point)) return;
  if (known_.cells()[point] == Cell::cheese) trail_ = 0;
  if (point == known_.exit()) note.toExit = 0;
  --loops_;
  for (Direction side = 0; side < straightDirections; ++side) {
    const Point next = point + compass[side];
    Note& beside = notes_[next];
    if (beside.seenAt == 0 || !known_.isOpen(next)) continue;
    ++loops_;
    note.ways |= 1 << side;
    beside.ways |= 1 << opposite(side);
    note.toExit = std::min(note.toExit, beside.toExit + 1);
    if (beside.clear - 1 <= note.clear) continue;
    note.clear = static_cast<std::int16_t>(beside.clear - 1);
    note.trail = beside.trail;
  }
  if (note.toExit != Flood::unreached) spreadToExit(point);
}

void Chart::spreadToExit(Point from) {
  std::vector<Point> queue{from};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int distance = notes_[queue[head]].toExit + 1;
    for (unsigned ways = notes_[queue[head]].ways; ways != 0; ways &= ways - 1) {
      const Point next = queue[head] + compass[std::countr_zero(ways)];
      if (notes_[next].toExit <= distance) continue;
      notes_[next].toExit = distance;
      queue.push_back(next);
    }
  }
}

void Chart::noteSmell(std::optional<int> distance) {
  const int range = known_.rules().smellRange;
  const int clear = std::min(range, distance ? *distance - 1 : range);
  notes_[known_.position()].smelled = true;
  scent_.fill(known_.cells(), known_.position(), clear + 1);
  const bool fresh = distance && std::ranges::none_of(scent_.reached(), [&](Point point) {
                       return known_.cells()[point] == Cell::cheese;
                     });
  if (fresh) trail_ = ++smells_;
  for (const Point point : scent_.reached()) {
    Note& note = notes_[point];
    const int beyond = clear - scent_.distanceTo(point);
    if (beyond < 0 || beyond < note.clear || (beyond == note.clear && !fresh)) continue;
    note.clear = static_cast<std::int16_t>(beyond);
    note.trail = fresh ? trail_ : 0;
  }
}

bool Chart::isFrontier(Point point) const {
  if (known_.visited(point) || !known_.isOpen(point)) return false;
  for (Direction side = 0; side < straightDirections; ++side) {
    const Point next = point + compass[side];
    if (known_.cells()[next] == Cell::unknown && odds_.inside(next) > 0) return true;
  }
  return false;
}

Point Chart::towardsExit(Point point) const {
  Direction side = 0;
  while (notes_[point + compass[side]].toExit >= notes_[point].toExit) ++side;
  return point + compass[side];
}

}  // namespace mazelab::rat
