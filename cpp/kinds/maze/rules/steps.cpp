#include "kinds/maze/rules/steps.h"

namespace mazelab {
namespace {

// Walls that are broken one at a time still stand beside a diagonal.
Exits exitsThroughWalls(const ByteGrid& cells, Moves moves) {
  const auto isOpen = [&](Point point) { return static_cast<int>(cells[point] != Maze::wall); };
  const int sidesNeeded = moves == Moves::eight ? 2 : moves == Moves::eightCut ? 1 : 0;
  Exits exits(cells, 0);
  cells.forEachPoint([&](Point here) {
    const auto allow = [&](Point next, Direction direction) {
      if (direction < straightDirections ||
          isOpen({here.x, next.y}) + isOpen({next.x, here.y}) >= sidesNeeded)
        exits[here] |= 1 << direction;
    };
    cells.forEachNeighbour(here, allow, moves == Moves::four ? straightDirections : 8);
  });
  return exits;
}

// Each of the values 1 to 9 that is in use, and every cost that a cell has of its own.
std::vector<double> entryCostsOf(const Maze& maze, bool breaksWalls) {
  std::vector<double> costs;
  std::array<bool, Maze::greatestCost + 1> isUsed{};
  for (Place cell = 0; cell < maze.cells.size(); ++cell) {
    if (maze.costs.empty() || maze.costs[cell] == 0) {
      isUsed[maze.cells[cell]] = true;
    } else if (costs.empty() || costs.back() != maze.costs[cell]) {
      costs.push_back(maze.costs[cell]);
    }
  }
  isUsed[Maze::floor] |= breaksWalls || (costs.empty() && std::ranges::count(maze.cells.cells(), 0) ==
                                                              std::ssize(maze.cells.cells()));
  for (int value = Maze::floor; value <= Maze::greatestCost; ++value) {
    if (isUsed[value]) costs.push_back(value);
  }
  return costs;
}

// The least power of ten that makes all of `costs` whole, or one above `most` if none up to that does.
double scaleOf(std::span<const double> costs, double most) {
  double scale = 1;
  for (const double cost : costs) {
    while (scale <= most && std::round(cost * scale) / scale != cost) scale *= 10;
  }
  return scale;
}

// A unit in which every move's cost is whole, if a path of `dearestPath` can be held in it. Otherwise the
// finest that can, to which costs are then rounded.
CostUnit unitFor(std::span<const double> costs, double diagonal, double dearestPath) {
  const double most = std::min(1e12, static_cast<double>(SearchTree::dearestPath) / dearestPath);
  const double perStep = diagonal == std::numbers::sqrt2 ? stepCost : scaleOf({&diagonal, 1}, most);
  const double exact = scaleOf(costs, most) * perStep;
  if (exact <= most) return {static_cast<Cost>(exact)};
  Cost finest = 1;
  while (static_cast<double>(finest) * 10 <= most) finest *= 10;
  return {finest};
}

}  // namespace

Steps::Steps(const Maze& maze, const GridMoves& plain, const Request& request) : maze_(&maze), plain_(plain) {
  const Moves moves = request.moves.value_or(Moves::four);
  const bool breaksWalls = request.breaks.value_or(0) > 0;
  const bool hasDiagonals = moves != Moves::four;
  exits_ = breaksWalls ? exitsThroughWalls(maze.cells, moves) : plain.exits();
  directions_ = hasDiagonals ? 8 : straightDirections;
  for (Direction direction = 0; direction < 8; ++direction)
    strides_[direction] = maze.cells.strideOf(direction);
  diagonal_ = hasDiagonals ? request.diagonalCost.value_or(std::numbers::sqrt2) : 1;
  heuristic_ = request.heuristic.value_or(hasDiagonals ? Heuristic::octile : Heuristic::manhattan);

  std::vector<double> costs = entryCostsOf(maze, breaksWalls);
  const auto [least, greatest] = std::ranges::minmax(costs);
  const double turn = request.turnCost.value_or(0);
  hasEqualCosts_ = least == greatest && diagonal_ == 1;
  costs.push_back(turn / 2);
  // A path may come back to a cell: for a key, for a stop, or to let a hazard pass.
  constexpr double visits = 64;
  const double dearestMove = std::max(1.0, greatest * std::max(1.0, diagonal_) + 2 * turn);
  unit_ = unitFor(costs, diagonal_,
                  dearestMove * (maze.cells.size() + visits * (maze.cells.width() + maze.cells.height())));

  for (int value = Maze::wall; value <= Maze::greatestCost; ++value) {
    costOfValue_[0][value] = inUnits(std::max(value, 1));
    costOfValue_[1][value] = inUnits(std::max(value, 1) * diagonal_);
  }
  leastStraight_ = inUnits(least);
  leastDiagonal_ =
      hasDiagonals ? std::min(inUnits(least * diagonal_), 2 * leastStraight_) : 2 * leastStraight_;
}

Cost Steps::distance(Place from, Place to) const {
  const Point offset = maze_->cells.pointOf(to) - maze_->cells.pointOf(from);
  const Cost longer = std::max(std::abs(offset.x), std::abs(offset.y));
  const Cost shorter = std::min(std::abs(offset.x), std::abs(offset.y));
  // Where diagonals are the cheaper, a zigzag of them beats a straight line.
  const Cost straight = std::min(leastStraight_, leastDiagonal_);
  switch (heuristic_) {
    case Heuristic::manhattan:
      return (longer + shorter) * leastStraight_;
    case Heuristic::octile:
      return (longer - shorter) * straight + shorter * leastDiagonal_;
    case Heuristic::euclidean:
      return static_cast<Cost>(
          std::sqrt(static_cast<double>(longer * longer + shorter * shorter)) *
          std::min(static_cast<double>(straight), static_cast<double>(leastDiagonal_) / std::numbers::sqrt2));
    case Heuristic::chebyshev:
      return longer * straight;
    default:
      return 0;
  }
}

std::string_view Steps::whyDistanceOvershoots() const {
  if (heuristic_ != Heuristic::manhattan || leastDiagonal_ == 2 * leastStraight_) return "";
  return "Manhattan distance overestimates where diagonal moves are allowed.";
}

}  // namespace mazelab
