#include "formats/floor_regions.h"

#include <algorithm>

namespace mazelab {

std::size_t fillRegion(ByteGrid& cells, Point first, const ByteGrid& sides) {
  std::uint8_t* const cell = &cells[State{0}];
  const std::uint8_t* const side = sides.empty() ? nullptr : sides.cells().data();
  const State width = cells.width();
  const State size = cells.size();
  const auto isParted = [&](State state, std::uint8_t by) {
    return side != nullptr && (side[state] & by) != 0;
  };

  std::size_t filled = 0;
  // A seed is filled along its row, which seeds each stretch of floor above and below.
  for (std::vector<State> seeds{cells.stateOf(first)}; !seeds.empty();) {
    State at = seeds.back();
    seeds.pop_back();
    if (cell[at] == Maze::wall) continue;
    const State rowStart = at - at % width;
    while (at > rowStart && cell[at - 1] != Maze::wall && !isParted(at - 1, Maze::eastSide)) --at;
    for (const State left = at; at < rowStart + width && cell[at] != Maze::wall; ++at) {
      cell[at] = Maze::wall;
      ++filled;
      for (const State beside : {at - width, at + width}) {
        if (beside >= size || cell[beside] == Maze::wall || isParted(std::min(at, beside), Maze::southSide))
          continue;
        if (at == left || side != nullptr || cell[beside - 1] == Maze::wall) seeds.push_back(beside);
      }
      if (isParted(at, Maze::eastSide)) break;
    }
  }
  return filled;
}

double shareOfLargestRegion(ByteGrid cells) {
  std::size_t largest = 0;
  std::size_t all = 0;
  for (State state = 0; state < cells.size(); ++state) {
    if (cells[state] == Maze::wall) continue;
    const std::size_t region = fillRegion(cells, cells.pointOf(state));
    largest = std::max(largest, region);
    all += region;
  }
  return all == 0 ? 0 : static_cast<double>(largest) / static_cast<double>(all);
}

bool joinsEnds(const Maze& maze) {
  if (!maze.start) return false;
  ByteGrid unreached = maze.cells;
  fillRegion(unreached, *maze.start, maze.sides);
  return std::ranges::any_of(maze.goals, [&](Point goal) { return unreached[goal] != maze.cells[goal]; });
}

}  // namespace mazelab
