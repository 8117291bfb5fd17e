#include "problems/digit_search.h"

namespace mazelab {

Result searchByBuckets(const Maze& maze) {
  // The map has a wall round it. A cell costs the same from every side, so the first way to it is the best,
  // and it becomes a wall once it is reached.
  const int pitch = maze.cells.width() + 2;
  const auto indexOf = [&](Point point) { return (point.y + 1) * pitch + point.x + 1; };
  std::vector<std::uint8_t> unreached(static_cast<std::size_t>(pitch) * (maze.cells.height() + 2));
  for (int y = 0; y < maze.cells.height(); ++y)
    std::ranges::copy(maze.cells.row(y), &unreached[indexOf({0, y})]);
  std::vector<std::uint8_t> arrivals(unreached.size());
  const std::array strides = {-pitch, 1, pitch, -1};
  const int start = indexOf(*maze.start);
  const int goal = indexOf(maze.goals[0]);

  Result result{.method = Method(Algorithm::dijkstra)};
  std::array<std::vector<int>, 16> buckets = {{{start}}};
  unreached[start] = Maze::wall;
  std::uint32_t waiting = 1;
  for (std::uint32_t cost = 0; waiting > 0 && !result.found(); ++cost) {
    std::vector<int>& bucket = buckets[cost % buckets.size()];
    result.peakFrontier = std::max(result.peakFrontier, waiting);
    for (const int here : bucket) {
      if (here == goal) result.status = Status::found;
      for (Direction direction = 0; direction < straightDirections; ++direction) {
        const int next = here + strides[direction];
        if (unreached[next] == Maze::wall) continue;
        buckets[(cost + unreached[next]) % buckets.size()].push_back(next);
        unreached[next] = Maze::wall;
        arrivals[next] = direction;
        ++waiting;
      }
    }
    result.expanded += bucket.size();
    waiting -= bucket.size();
    bucket.clear();
    if (result.found()) result.cost = cost;
  }
  if (!result.found()) return result;
  for (int here = goal; true; here -= strides[arrivals[here]]) {
    result.path.push_back(maze.cells.stateOf({here % pitch - 1, here / pitch - 1}));
    if (here == start) break;
  }
  std::ranges::reverse(result.path);
  return result;
}

}  // namespace mazelab
