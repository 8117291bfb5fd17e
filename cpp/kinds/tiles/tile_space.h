#pragma once

#include "kinds/tiles/estimators.h"
#include "kinds/tiles/position_numbers.h"

namespace mazelab {

// The rules of sliding tiles. A move is the direction in which the blank goes. A search numbers its own
// states, and only those that are shown get a number among the puzzle's `places`, which outlive it.
class TileSpace final : public Space {
 public:
  TileSpace(const Tray& frame, Position start, Heuristic heuristic, TilePlaces& places);

  State size() const override { return states.size(); }
  void forEachMove(State from, Visitor visit) const override;
  void forEachMoveInto(State to, Visitor visit) const override { forEachMove(to, visit); }
  bool isGoal(State state) const override { return state == goals[0]; }
  Cost estimate(State from) const override;
  Place placeOf(State state) const override { return places_.numberOf(states[state]); }
  std::string nameOfMove(State from, Move move) const override;
  std::string whyNot(State from, Place to) const override;
  std::unique_ptr<Search> deepen(const Query& query, Observer* observer) const override;

  const Tray tray;
  mutable PositionNumbers states;

 private:
  Estimator estimator_;
  TilePlaces& places_;
};

}  // namespace mazelab
