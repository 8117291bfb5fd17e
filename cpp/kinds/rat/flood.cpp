#include "kinds/rat/flood.h"

namespace mazelab::rat {

void Flood::fill(const Grid<Cell>& cells, Point from, int range, std::optional<Point> goal) {
  for (const Point point : reached_) distances_[point] = unreached;
  reached_.assign(1, from);
  distances_[from] = 0;
  for (std::size_t head = 0; head < reached_.size(); ++head) {
    const Point here = reached_[head];
    const int distance = distances_[here];
    if (distance >= range || here == goal) return;
    cells.forEachNeighbour(here, [&](Point next, Direction) {
      if (cells[next] == Cell::wall || cells[next] == Cell::unknown || distances_[next] != unreached) return;
      distances_[next] = distance + 1;
      reached_.push_back(next);
    });
  }
}

void Flood::appendWalk(Point to, Actions& actions) const {
  const std::size_t first = actions.size();
  actions.resize(first + distances_[to]);
  for (int left = distances_[to] - 1; left >= 0; --left) {
    Direction entering = 0;
    while (distances_.valueOr(to - compass[entering], unreached) != left) ++entering;
    actions[first + left] = moveTowards(entering);
    to = to - compass[entering];
  }
}

}  // namespace mazelab::rat
