#include "grid/generate/digging.h"

#include <algorithm>

namespace mazelab::generate {

ByteGrid easiestWaysTo(Point root, Extent extent, FunctionRef<bool(State, State)> isBarred) {
  constexpr std::uint8_t unseen = 0xFF;
  ByteGrid back(extent, unseen);
  back[root] = 0;
  std::vector<State> layer = {extent.stateOf(root)};
  const auto spread = [&](State from, bool overBars, std::vector<State>& into) {
    extent.forEachNeighbour(extent.pointOf(from), [&](Point point, Direction direction) {
      const State to = extent.stateOf(point);
      if (back[to] != unseen || (!overBars && isBarred(from, to))) return;
      back[to] = opposite(direction);
      into.push_back(to);
    });
  };
  while (!layer.empty()) {
    for (std::size_t done = 0; done < layer.size();) spread(layer[done++], false, layer);
    std::vector<State> beyond;
    for (const State from : layer) spread(from, true, beyond);
    layer.swap(beyond);
  }
  return back;
}

void clear(ByteGrid& cells, Point corner, Point oppositeCorner) {
  const auto [left, right] = std::minmax(corner.x, oppositeCorner.x);
  const auto [top, bottom] = std::minmax(corner.y, oppositeCorner.y);
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) cells[Point{x, y}] = Maze::floor;
  }
}

MarkedGrid withEnds(ByteGrid cells) {
  const Point lastCell = {cells.width() - 1, cells.height() - 1};
  Point start = lastCell;
  Point goal;
  cells.forEachPoint([&](Point point) {
    if (cells[point] == Maze::wall) return;
    if (point.x + point.y < start.x + start.y) start = point;
    if (point.x + point.y >= goal.x + goal.y) goal = point;
  });
  if (start == goal || cells[start] == Maze::wall) {
    start = {};
    goal = lastCell;
    clear(cells, start, goal);
  }
  cells[start] = cells[goal] = Maze::floor;
  return {std::move(cells), start, {goal}};
}

void tunnel(MarkedGrid& grid, Join join) {
  constexpr std::uint8_t joined = 0xFF;
  ByteGrid& cells = grid.cells;
  ByteGrid back = easiestWaysTo(*grid.start, cells, [&](State, State to) { return cells[to] == Maze::wall; });
  back[*grid.start] = joined;
  cells.forEachPoint([&](Point point) {
    if (join == Join::goal ? point != grid.goals[0] : cells[point] == Maze::wall) return;
    while (back[point] != joined) {
      cells[point] = std::max(cells[point], Maze::floor);
      point = point + compass[std::exchange(back[point], joined)];
    }
  });
}

void braid(ByteGrid& cells, Recipe& recipe) {
  if (recipe.braid == 0) return;
  const auto isOpen = [&](Point point) { return cells.valueOr(point, Maze::wall) != Maze::wall; };
  cells.forEachPoint([&](Point point) {
    if (!isOpen(point)) return;
    int exits = 0;
    std::array<Point, straightDirections> thinWalls;
    std::uint32_t choices = 0;
    for (Direction direction = 0; direction < straightDirections; ++direction) {
      const Point next = point + compass[direction];
      if (isOpen(next)) {
        ++exits;
      } else if (isOpen(next + compass[direction])) {
        thinWalls[choices++] = next;
      }
    }
    if (exits == 1 && choices > 0 && recipe.random.chance(recipe.braid)) {
      cells[thinWalls[recipe.random.below(choices)]] = Maze::floor;
    }
  });
}

}  // namespace mazelab::generate
