#pragma once

#include <bit>
#include <cmath>
#include <cstdlib>

#include "grid/moves.h"
#include "search/method.h"

namespace mazelab {

inline Cost distanceBetween(Point from, Point to, Heuristic heuristic) {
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

// The rules of any grid whose states are its cells, once they are in the bits of `exits`. A move is its
// direction.
class GridMoves {
 public:
  static constexpr bool isCompiled = true;

  // It borrows all of these.
  struct Terrain {
    const ByteGrid& cells;
    const Exits& exits;
    // For each cell, the directions from which it is entered.
    const Exits& entries;
    // Whether a cell's value is the cost of entering it, which is otherwise 1.
    bool hasCosts;
    bool hasDiagonals;
    // Why there is no move to a neighbouring cell.
    std::string (*whyBarred)(const ByteGrid& cells, Point from, Point to);
  };

  GridMoves(const Terrain& terrain, Heuristic heuristic);

  std::unique_ptr<Space> between(std::span<const State> starts, std::span<const State> goals) const;

  const Exits& exits() const { return terrain_.exits; }
  State size() const { return extent_.size(); }
  void forEachMove(State state, const auto& visit) const {
    for (unsigned open = exits_[state]; open != 0; open &= open - 1) {
      const Direction direction = std::countr_zero(open);
      const State next = state + strides_[direction];
      visit(direction, next, costOfEntering(next, direction));
    }
  }
  void forEachMoveInto(State state, const auto& visit) const {
    for (unsigned open = entries_[state]; open != 0; open &= open - 1) {
      const Direction direction = std::countr_zero(open);
      visit(opposite(direction), state + strides_[direction], costOfEntering(state, direction));
    }
  }
  Cost distance(State from, State to) const {
    return distanceBetween(extent_.pointOf(from), extent_.pointOf(to), heuristic_);
  }
  static std::string_view nameOfMove(State /*from*/, Move move) {
    return nameOfDirection(static_cast<int>(move));
  }
  std::string whyNot(State from, Place to) const;
  Outcome flood(const Query& query, State goal, Flood& flood) const;

 private:
  Cost costOfEntering(State state, Direction direction) const {
    const Cost length = direction < straightDirections ? stepCost : diagonalCost;
    return entryCosts_ != nullptr ? length * entryCosts_[state] : length;
  }

  Terrain terrain_;
  Extent extent_;
  const std::uint8_t* exits_;
  const std::uint8_t* entries_;
  const std::uint8_t* entryCosts_;
  std::array<int, 8> strides_{};
  Heuristic heuristic_;
};

}  // namespace mazelab
