#include "kinds/rat/knowledge.h"

#include <algorithm>

namespace mazelab::rat {
namespace {

Extent mapExtent(const Briefing& briefing) {
  if (Extent(briefing.width, briefing.height).size() > Knowledge::maxCells) {
    fail("too-large",
         {"a maze of ", briefing.width, "×", briefing.height, " is over the bots' limit of 1,048,576 cells"});
  }
  return {2 * briefing.width + 3, 2 * briefing.height + 3};
}

}  // namespace

Knowledge::Knowledge(const Briefing& briefing)
    : briefing_(briefing),
      cells_(mapExtent(briefing), Cell::unknown),
      visited_(cells_, 0),
      position_(start()),
      least_(start()),
      most_(start()) {}

void Knowledge::learn(std::optional<Action> action, const Observation& observation) {
  ++actionsTaken_;
  if (action && observation.success) {
    if (isMove(*action)) position_ = position_ + compass[directionOf(*action)];
    if (action == Action::grab) carrying_ = true;
    if (action == Action::drop || (action == Action::eat && cells_[position_] != Cell::cheese)) {
      carrying_ = false;
    }
  }
  visited_[position_] = 1;
  see(position_, observation.here);
  for (Direction direction = 0; direction < straightDirections; ++direction) {
    see(position_ + compass[direction], observation.around[direction]);
  }
}

// Observations may come from a server, so they are checked: the bots rely on a map that holds together.
void Knowledge::see(Point point, Cell type) {
  const Cell before = cells_[point];
  if (before == type) return;
  const bool taken = before == Cell::cheese && type == Cell::open && point == position_;
  if ((before != Cell::unknown && !taken) || (type == Cell::wall && point == position_)) {
    fail("bad-observation", {"the cell at ", nameOf(point - start()), " from the start is not as it was"});
  }
  cells_[point] = type;
  if (taken) std::erase(cheese_, point);
  if (taken || type == Cell::wall) return;

  ++openCells_;
  least_ = {std::min(least_.x, point.x), std::min(least_.y, point.y)};
  most_ = {std::max(most_.x, point.x), std::max(most_.y, point.y)};
  if (most_.x - least_.x >= briefing_.width || most_.y - least_.y >= briefing_.height) {
    fail("bad-observation",
         {"what the rat has seen does not fit a maze of ", briefing_.width, "×", briefing_.height});
  }
  if (type == Cell::open) ++plainCells_;
  if (type == Cell::exit && !exit_) exit_ = point;
  if (type == Cell::cheese) {
    cheese_.push_back(point);
    ++cheeseSeen_;
  }
}

}  // namespace mazelab::rat
