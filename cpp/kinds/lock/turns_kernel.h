#pragma once

#include "kinds/lock/lock.h"
#include "search/space.h"

namespace mazelab {

// What each turn of some neighbouring wheels adds to a code, for each of their positions. Two of these tables
// are small, and spare a search a division for every wheel.
struct TurnTable {
  TurnTable(int wheels, Place symbols, Place lowestUnit);
  std::span<const Place> turnsFrom(Place position) const {
    return {changes.data() + position * turns, turns};
  }

  Place positions = 1;
  std::size_t turns;
  std::vector<Place> changes;
};

// A lock's rules: a turn moves one wheel by one symbol, wraps round, and may not stop at a dead end.
class Turns {
 public:
  explicit Turns(const LockPuzzle& lock)
      : lock_(lock),
        low_(lock.wheels() / 2, lock.symbols(), 1),
        high_(lock.wheels() - lock.wheels() / 2, lock.symbols(), low_.positions) {}

  // It borrows the tables.
  std::unique_ptr<Space> between(Place start, Place target, bool estimates) const;

 private:
  struct Rules;

  const LockPuzzle& lock_;
  TurnTable low_;
  TurnTable high_;
};

}  // namespace mazelab
