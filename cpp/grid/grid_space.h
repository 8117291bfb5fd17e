#pragma once

#include <bit>
#include <cmath>
#include <cstdlib>

#include "grid/moves.h"
#include "search/method.h"

namespace mazelab {

inline Cost distance(Point from, Point to, Heuristic heuristic) {
  const Cost across = std::abs(from.x - to.x);
  const Cost down = std::abs(from.y - to.y);
  switch (heuristic) {
    case Heuristic::manhattan:
      return (across + down) * stepCost;
    case Heuristic::octile:
      return std::max(across, down) * stepCost + std::min(across, down) * (diagonalCost - stepCost);
    case Heuristic::euclidean:
      return static_cast<Cost>(std::sqrt(static_cast<double>(across * across + down * down)) * stepCost);
    case Heuristic::chebyshev:
      return std::max(across, down) * stepCost;
    default:
      return 0;
  }
}

// Any grid puzzle as a Space: its rules are already in the bits of `exits`, and of `entries` for the
// directions from which a cell is entered. It borrows the grids.
class GridSpace {
 public:
  // With no `entryCosts`, every cell costs 1 to enter.
  GridSpace(const Exits& exits, const Exits& entries, const ByteGrid* entryCosts, Heuristic heuristic)
      : extent_(exits),
        exits_(exits.cells().data()),
        entries_(entries.cells().data()),
        entryCosts_(entryCosts != nullptr ? entryCosts->cells().data() : nullptr),
        heuristic_(heuristic) {
    for (Direction direction = 0; direction < 8; ++direction)
      strides_[direction] = extent_.strideOf(direction);
  }

  State size() const { return extent_.size(); }

  void forEachSuccessor(State state, const auto& visit) const {
    for (unsigned open = exits_[state]; open != 0; open &= open - 1) {
      const Direction direction = std::countr_zero(open);
      const State next = state + strides_[direction];
      visit(next, costOfEntering(next, direction));
    }
  }
  void forEachPredecessor(State state, const auto& visit) const {
    for (unsigned open = entries_[state]; open != 0; open &= open - 1) {
      const Direction direction = std::countr_zero(open);
      visit(state + strides_[direction], costOfEntering(state, direction));
    }
  }
  Cost estimate(State from, State to) const {
    return distance(extent_.pointOf(from), extent_.pointOf(to), heuristic_);
  }

 private:
  friend class Flood;

  Cost costOfEntering(State state, Direction direction) const {
    const Cost length = direction < straightDirections ? stepCost : diagonalCost;
    return entryCosts_ != nullptr ? length * entryCosts_[state] : length;
  }

  Extent extent_;
  const std::uint8_t* exits_;
  const std::uint8_t* entries_;
  const std::uint8_t* entryCosts_;
  std::array<int, 8> strides_{};
  Heuristic heuristic_;
};

template <>
Outcome Flood::run(const GridSpace& space, const Query& query);

extern template class Compiled<GridSpace>;

}  // namespace mazelab
