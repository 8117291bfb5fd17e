#include "grid/grid_moves.h"

#include "search/rules.h"

namespace mazelab {

GridMoves::GridMoves(const Terrain& terrain, Heuristic heuristic)
    : terrain_(terrain),
      extent_(terrain.cells),
      exits_(terrain.exits.cells().data()),
      entries_(terrain.entries.cells().data()),
      entryCosts_(terrain.hasCosts ? terrain.cells.cells().data() : nullptr),
      heuristic_(heuristic) {
  for (Direction direction = 0; direction < 8; ++direction) strides_[direction] = extent_.strideOf(direction);
}

std::unique_ptr<Space> GridMoves::between(std::span<const State> starts, std::span<const State> goals) const {
  return spaceOf(*this, starts, goals);
}

std::string GridMoves::whyNot(State from, Place to) const {
  const Point here = extent_.pointOf(from);
  const Point next = extent_.pointOf(to);
  const Point reach{std::abs(next.x - here.x), std::abs(next.y - here.y)};
  if (reach.x > 1 || reach.y > 1) {
    const bool wraps = reach == Point{extent_.width() - 1, 0} || reach == Point{0, extent_.height() - 1};
    return wraps ? "it wraps round the edge" : "it jumps to a cell that is no neighbour";
  }
  if (reach == Point{1, 1} && !terrain_.hasDiagonals) return "diagonal steps are not allowed";
  return terrain_.whyBarred(terrain_.cells, here, next);
}

Outcome GridMoves::flood(const Query& query, State goal, Flood& flood) const {
  const int width = extent_.width();
  const auto spread = [exits = exits_, width](State here, const std::uint8_t* unseen, const auto& reach) {
    const unsigned open = exits[here];
    // One test serves for both the wall and the visit.
    const auto look = [&](Direction direction) {
      const auto next = static_cast<int>(here) + compass[direction].y * width + compass[direction].x;
      if ((open & unseen[next] & 1U << direction) != 0) reach(next);
    };
    look(north);
    look(east);
    look(south);
    look(west);
    if (open >> straightDirections == 0) [[likely]]
      return;
    for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) look(diagonal);
  };
  return flood.run(size(), width + 1, query, goal, spread);
}

}  // namespace mazelab
