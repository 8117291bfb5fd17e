#pragma once

#include "grid/grid_moves.h"
#include "grid/marked_grid.h"
#include "mazelab/request.h"

namespace mazelab {

// The steps between a maze's cells and their costs, under the rules that need no memory of the way so far.
// These are dense rules, and the ground that MazeRules stands on.
class Steps {
 public:
  // `plain` has the moves between open cells. With `breaks`, there are moves into walls and out of them too.
  Steps(const Maze& maze, const GridMoves& plain, const Request& request);

  State size() const { return maze_->cells.size(); }
  void forEachMove(Place from, const auto& visit) const {
    for (unsigned open = exits_[from]; open != 0; open &= open - 1) {
      const Direction direction = std::countr_zero(open);
      visit(direction, next(from, direction), costOfEntering(next(from, direction), direction));
    }
  }
  void forEachMoveInto(Place to, const auto& visit) const {
    for (unsigned open = exits_[to]; open != 0; open &= open - 1) {
      const Direction direction = std::countr_zero(open);
      visit(opposite(direction), next(to, direction), costOfEntering(to, direction));
    }
  }
  // The request's heuristic, scaled to the cheapest steps that the maze has.
  Cost distance(Place from, Place to) const;
  static std::string_view nameOfMove(Place from, Move move) { return GridMoves::nameOfMove(from, move); }
  std::string whyNot(Place from, Place to) const { return plain_.whyNot(from, to); }

  const Maze& maze() const { return *maze_; }
  int directions() const { return directions_; }
  bool canLeave(Place cell, Direction direction) const { return (exits_[cell] >> direction & 1) != 0; }
  Place next(Place cell, Direction direction) const { return cell + strides_[direction]; }
  Cost costOfEntering(Place cell, Direction direction) const {
    const bool isDiagonal = direction >= straightDirections;
    if (maze_->costs.empty() || maze_->costs[cell] == 0) return costOfValue_[isDiagonal][maze_->cells[cell]];
    return inUnits(maze_->costs[cell] * (isDiagonal ? diagonal_ : 1));
  }
  CostUnit unit() const { return unit_; }
  bool hasEqualCosts() const { return hasEqualCosts_; }
  // Why `distance` may be too high; empty where it never is.
  std::string_view whyDistanceOvershoots() const;

 private:
  Cost inUnits(double cost) const { return std::max<Cost>(1, unit_.of(cost)); }

  const Maze* maze_;
  GridMoves plain_;
  Exits exits_;
  int directions_;
  std::array<int, 8> strides_{};
  double diagonal_;
  Heuristic heuristic_;
  CostUnit unit_;
  // For a straight step and a diagonal one, by the value of the cell that is entered.
  std::array<std::array<Cost, Maze::greatestCost + 1>, 2> costOfValue_{};
  Cost leastStraight_ = 0;
  Cost leastDiagonal_ = 0;
  bool hasEqualCosts_ = true;
};

}  // namespace mazelab
