#pragma once

#include "grid/bit_rows.h"
#include "grid/moves.h"
#include "search/method.h"

namespace mazelab {

// The rules of jump point search: a cell's moves lead to the next cells at which a shortest path may have to
// turn. Of paths that cost the same it follows only the one that sweeps first and scans after. Sweeps are
// the diagonals, or north and south under moves 4; scans are the other directions, made 56 cells at a time.
class Jumps {
 public:
  static constexpr bool isCompiled = true;

  // `tree` is that of the search, as the way into a cell decides the ways out.
  Jumps(const Extent& extent, const BitRows& open, const BitRows& goals, Moves moves, Heuristic heuristic,
        const SearchTree& tree)
      : extent_(extent), open_(open), goals_(goals), moves_(moves), heuristic_(heuristic), tree_(tree) {}

  std::unique_ptr<Space> between(std::span<const State> starts, std::span<const State> goals) const;

  State size() const { return extent_.size(); }
  void forEachMove(State state, const auto& visit) const;
  Cost distance(State from, State to) const;
  // Fills in the cells between a path's turns.
  void toPlaces(std::vector<State>& path) const;

 private:
  bool sweeps(Direction direction) const;
  unsigned waysOn(Point here, Direction arrival) const;
  bool cutsCorner(Point here, Direction straight, Direction side) const;
  // The steps to the next jump point, or 0 where a wall comes first.
  int sweep(Point from, Direction direction) const;

  Extent extent_;
  const BitRows& open_;
  const BitRows& goals_;
  Moves moves_;
  Heuristic heuristic_;
  const SearchTree& tree_;
};

}  // namespace mazelab
