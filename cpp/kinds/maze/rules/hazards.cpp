#include "kinds/maze/rules/hazards.h"

#include <numeric>

namespace mazelab {

Hazards::Hazards(const Maze& maze) : maze_(&maze) {
  if (maze.hazards.empty()) return;
  ByteGrid floor = maze.cells;
  if (maze.start) floor[*maze.start] = Maze::wall;
  for (const Point goal : maze.goals) floor[goal] = Maze::wall;
  const auto isFloor = [&](Point point) { return floor.valueOr(point, Maze::wall) != Maze::wall; };
  rows_.resize(floor.size());
  columns_.resize(floor.size());
  floor.forEachPoint([&](Point first) {
    for (const Direction onward : {east, south}) {
      if (!isFloor(first) || isFloor(first - compass[onward])) continue;
      Lane lane{floor.stateOf(first)};
      for (Point point = first; isFloor(point); point = point + compass[onward]) ++lane.length;
      addLane(lane, onward, onward == east ? rows_ : columns_);
    }
  });
}

void Hazards::addLane(Lane lane, Direction onward, std::vector<Lane>& laneOfCell) {
  const int stride = maze_->cells.strideOf(onward);
  const Place last = lane.first + (lane.length - 1) * stride;
  const std::size_t earlier = tracks_.size();
  for (std::uint32_t index = 0; index < lane.length; ++index) {
    const std::uint8_t directions = maze_->hazards[lane.first + index * stride];
    if ((directions >> onward & 1) != 0) tracks_.push_back({onward, lane.first, stride, lane.length, index});
    if ((directions >> opposite(onward) & 1) != 0)
      tracks_.push_back({opposite(onward), last, -stride, lane.length, lane.length - 1 - index});
  }
  if (tracks_.size() == earlier) return;
  for (Place cell = lane.first; cell <= last; cell += stride) laneOfCell[cell] = lane;
  period_ =
      std::min<std::uint64_t>(longestPeriod, std::lcm<std::uint64_t, std::uint64_t>(period_, lane.length));
}

}  // namespace mazelab
