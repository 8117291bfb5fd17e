#pragma once

#include "kinds/rat/flood.h"

namespace mazelab::rat {

// A maze reduced to the walking distances between its pieces of cheese, its start and its exit.
struct Distances {
  int pieces = 0;
  std::vector<int> table;

  int start() const { return pieces; }
  int exit() const { return pieces + 1; }
  int between(int from, int to) const { return table[from * (pieces + 2) + to]; }
  bool exitOpen() const { return between(start(), exit()) != Flood::unreached; }
};

// An order of taking pieces. Each is eaten where it lies or carried straight to the exit: eating others on
// the way there gains nothing, since the last of them could have been the one carried.
struct Route {
  struct Stop {
    int piece;
    bool delivered;
  };
  std::vector<Stop> stops;
  bool exits = false;
};

// What a route adds up to.
struct Tally {
  std::int64_t moves = 0;
  int eaten = 0;
  int delivered = 0;
  bool exits = false;

  std::int64_t actions() const { return 1 + moves + eaten + 2 * delivered + (exits ? 1 : 0); }
  Points points(const Rules& rules) const {
    return eaten * rules.eatPoints + delivered * rules.dropPoints + (exits ? rules.exitPoints : 0) -
           moves * rules.moveCost - actions() * rules.actionCost;
  }
};

inline constexpr int maxExactPieces = 16;

// Both keep within `limit` actions. The first is the best there is, for at most `maxExactPieces`.
Route exactRoute(const Distances& distances, const Rules& rules, int limit);
Route goodRoute(const Distances& distances, const Rules& rules, int limit);

}  // namespace mazelab::rat
