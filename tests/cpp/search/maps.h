#pragma once

#include <gtest/gtest.h>

#include <queue>

#include "base/random.h"
#include "kinds/maze/maze.h"
#include "mazelab/searcher.h"

namespace mazelab {

inline constexpr std::array allMoves = {Moves::four, Moves::eight, Moves::eightCut};

// Scattered cells and blocks of wall, at widths on both sides of the sizes of words and loads.
inline Maze randomMaze(Random& random, int greatestCost = 1) {
  constexpr std::array widths = {1, 2, 7, 8, 9, 15, 31, 32, 33, 55, 56, 57, 63, 64, 65, 127, 128, 129};
  int width = widths[random.below(widths.size())];
  int height = 1 + static_cast<int>(random.below(20));
  if (random.below(3) == 0) std::swap(width, height);
  Maze maze{{ByteGrid(Extent(width, height))}};
  const auto wallsInHundred = std::array{0U, 1U, 5U, 20U, 35U}[random.below(5)];
  maze.cells.forEachPoint([&](Point point) {
    maze.cells[point] = random.below(100) < wallsInHundred ? Maze::wall : 1 + random.below(greatestCost);
  });
  for (auto blocks = random.below(8); blocks > 0; --blocks) {
    const Point corner = maze.cells.pointOf(random.below(maze.cells.size()));
    Extent(1 + random.below(7), 1 + random.below(7)).forEachPoint([&](Point offset) {
      if (maze.cells.contains(corner + offset)) maze.cells[corner + offset] = Maze::wall;
    });
  }
  maze.cells[random.below(maze.cells.size())] = Maze::floor;
  return maze;
}

inline Point randomFloor(Random& random, const Maze& maze) {
  for (;;) {
    const State state = random.below(maze.cells.size());
    if (maze.cells[state] != Maze::wall) return maze.cells.pointOf(state);
  }
}

// The rules, written again without the engine's tables.
inline Cost referenceMove(const Maze& maze, Point from, Point to, Moves moves) {
  const auto isOpen = [&](Point point) { return maze.cells.valueOr(point, Maze::wall) != Maze::wall; };
  const auto [dx, dy] = to - from;
  if (std::max(std::abs(dx), std::abs(dy)) != 1 || !isOpen(to)) return noCost;
  if (dx == 0 || dy == 0) {
    const int side = dx != 0 ? Maze::eastSide : Maze::southSide;
    const bool closed = !maze.sides.empty() && (maze.sides[dx + dy > 0 ? from : to] & side) != 0;
    return closed ? noCost : stepCost * maze.cells[to];
  }
  const bool one = isOpen({to.x, from.y});
  const bool other = isOpen({from.x, to.y});
  const bool allowed = moves == Moves::eight ? one && other : moves == Moves::eightCut && (one || other);
  return allowed ? diagonalCost * maze.cells[to] : noCost;
}

inline Grid<Cost> referenceCosts(const Maze& maze, Point from, Moves moves) {
  Grid<Cost> costs(maze.cells, noCost);
  using Entry = std::pair<Cost, State>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (queue.emplace(0, costs.stateOf(from)); !queue.empty();) {
    const auto [cost, state] = queue.top();
    queue.pop();
    if (costs[state] != noCost) continue;
    costs[state] = cost;
    const Point here = costs.pointOf(state);
    for (const Point offset : compass) {
      const Cost step = referenceMove(maze, here, here + offset, moves);
      if (step != noCost && costs[here + offset] == noCost)
        queue.emplace(cost + step, costs.stateOf(here + offset));
    }
  }
  return costs;
}

inline double numberOf(Cost cost) { return cost == noCost ? Result::noWay : toNumber(cost); }

// The result has the best cost, and its path is legal and costs that much.
inline testing::AssertionResult isBestWay(const Result& result, const Maze& maze, Moves moves, Point from,
                                          std::span<const Point> goals, Cost best) {
  auto failure = testing::AssertionFailure()
                 << "from " << nameOf(from) << " to " << nameOf(goals[0]) << ", moves "
                 << namesOf(moves)[static_cast<std::size_t>(moves)] << ": ";
  if (result.cost != numberOf(best) || result.found() != (best != noCost)) {
    return failure << "costs " << result.cost << ", not " << numberOf(best);
  }
  if (best == noCost) return result.path.empty() ? testing::AssertionSuccess() : failure << "has a path";
  Point here = maze.cells.pointOf(result.path.at(0));
  if (here != from) return failure << "starts at " << nameOf(here);
  Cost walked = 0;
  for (const State state : std::span(result.path).subspan(1)) {
    const Cost step = referenceMove(maze, here, maze.cells.pointOf(state), moves);
    if (step == noCost) return failure << "makes an illegal move at " << nameOf(here);
    walked += step;
    here = maze.cells.pointOf(state);
  }
  if (std::ranges::find(goals, here) == goals.end()) return failure << "ends at " << nameOf(here);
  return walked == best ? testing::AssertionSuccess() : failure << "walks " << walked << ", not " << best;
}

}  // namespace mazelab
