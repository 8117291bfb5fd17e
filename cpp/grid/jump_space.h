#pragma once

#include "grid/bit_rows.h"
#include "grid/moves.h"
#include "search/method.h"

namespace mazelab {

// Jump point search as a Space: a cell's successors are the next cells at which a shortest path may have to
// turn. Of paths that cost the same it follows only the one that sweeps first and scans after. Sweeps are
// the diagonals, or north and south under moves 4; scans are the other directions, made 56 cells at a time.
class JumpSpace final : public AnySpace {
 public:
  // `tree` is that of the search, as the way into a cell decides the ways out.
  JumpSpace(const Extent& extent, const BitRows& open, const BitRows& goals, Moves moves, Heuristic heuristic,
            const SearchTree& tree)
      : extent_(extent), open_(open), goals_(goals), moves_(moves), heuristic_(heuristic), tree_(tree) {}

  State size() const override { return extent_.size(); }
  void forEachSuccessor(State state, Visitor visit) const override;
  // Jumps have no reverse.
  void forEachPredecessor(State /*state*/, Visitor /*visit*/) const override {}
  Cost estimate(State from, State to) const override;

 private:
  bool sweeps(Direction direction) const;
  unsigned waysOn(Point here, Direction arrival) const;
  bool cutsCorner(Point here, Direction straight, Direction side) const;
  // The steps to the next jump point, or 0 where a wall comes first.
  int scan(Point from, Direction direction) const;
  int sweep(Point from, Direction direction) const;

  Extent extent_;
  const BitRows& open_;
  const BitRows& goals_;
  Moves moves_;
  Heuristic heuristic_;
  const SearchTree& tree_;
};

// Every cell of a path that is given by its turns.
std::vector<State> cellsAlong(std::span<const State> turns, const Extent& extent);

}  // namespace mazelab
