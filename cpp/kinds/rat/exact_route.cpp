#include <algorithm>
#include <bit>

#include "kinds/rat/route.h"

namespace mazelab::rat {
namespace {

using Set = std::uint32_t;
constexpr int never = Flood::unreached * 2;

constexpr Set only(int piece) { return Set{1} << piece; }

// Given the pieces taken and how many of them were delivered, fewer moves are better both for the score and
// for the limit. So this finds the fewest moves for each such pair, one number of deliveries at a time.
class ExactSearch {
 public:
  ExactSearch(const Distances& distances, const Rules& rules, int limit)
      : distances_(distances),
        rules_(rules),
        limit_(limit),
        pieces_(distances.pieces),
        emptyHanded_((pieces_ + 1) << pieces_, never),
        onPiece_(pieces_ << pieces_) {}

  Route run() {
    emptyHanded(0, 0) = 0;
    const Set all = only(pieces_) - 1;
    for (int delivered = 0; delivered <= (distances_.exitOpen() ? pieces_ : 0); ++delivered) {
      walkOn(delivered, all);
      for (Set taken = 0; taken <= all; ++taken) {
        considerEnding({taken, delivered, baseOf(delivered)}, emptyHanded(delivered, taken));
        for (Set left = taken; left != 0; left &= left - 1) {
          const int piece = std::countr_zero(left);
          const int moves = onPiece(taken, piece);
          if (moves >= never) continue;
          considerEnding({taken, delivered, piece}, moves);
          int& next = emptyHanded(delivered + 1, taken);
          next = std::min(next, moves + distances_.between(piece, distances_.exit()));
        }
      }
    }
    return traceBack();
  }

 private:
  struct Ending {
    Set taken = 0;
    int delivered = 0;
    int place = 0;
    bool exits = false;
  };

  int baseOf(int delivered) const { return delivered == 0 ? distances_.start() : distances_.exit(); }
  // Fewest moves to stand at the start or, just after a delivery, on the exit.
  int& emptyHanded(int delivered, Set taken) { return emptyHanded_[delivered << pieces_ | taken]; }
  // Fewest moves to stand on a piece, counted as taken, after the deliveries last passed to `walkOn`.
  int& onPiece(Set taken, int piece) { return onPiece_[taken * pieces_ + piece]; }

  // The best way to reach a piece: the place it comes from, and the moves.
  std::pair<int, int> arrival(int delivered, Set taken, int piece) {
    const Set before = taken ^ only(piece);
    int from = baseOf(delivered);
    int fewest = std::min(never, emptyHanded(delivered, before) + distances_.between(piece, from));
    for (Set left = before; left != 0; left &= left - 1) {
      const int other = std::countr_zero(left);
      const int moves = onPiece(before, other) + distances_.between(piece, other);
      if (moves >= fewest) continue;
      fewest = moves;
      from = other;
    }
    return {from, fewest};
  }

  void walkOn(int delivered, Set within) {
    for (Set taken = within & -within; taken != 0; taken = (taken - within) & within) {
      const bool possible = std::popcount(taken) > delivered;
      for (Set left = taken; left != 0; left &= left - 1) {
        const int piece = std::countr_zero(left);
        onPiece(taken, piece) = possible ? arrival(delivered, taken, piece).second : never;
      }
    }
  }

  void considerEnding(Ending ending, int moves) {
    if (moves >= never) return;
    Tally tally{moves, std::popcount(ending.taken) - ending.delivered, ending.delivered};
    keepIfBest(ending, tally);
    if (!distances_.exitOpen()) return;
    tally.moves += distances_.between(ending.place, distances_.exit());
    tally.exits = ending.exits = true;
    keepIfBest(ending, tally);
  }

  void keepIfBest(const Ending& ending, const Tally& tally) {
    if (tally.actions() > limit_) return;
    const Points points = tally.points(rules_);
    if (points < bestPoints_ || (points == bestPoints_ && (best_.exits || !ending.exits))) return;
    bestPoints_ = points;
    best_ = ending;
  }

  Route traceBack() {
    Route route{{}, best_.exits};
    auto [taken, delivered, place, exits] = best_;
    walkOn(delivered, taken);
    while (taken != 0) {
      const bool carried = place == distances_.exit();
      if (carried) {
        const int moves = emptyHanded(delivered, taken);
        walkOn(--delivered, taken);
        place = 0;
        while ((taken & only(place)) == 0 ||
               onPiece(taken, place) + distances_.between(place, distances_.exit()) != moves) {
          ++place;
        }
      }
      route.stops.push_back({place, carried});
      const int from = arrival(delivered, taken, place).first;
      taken ^= only(place);
      place = from;
    }
    std::ranges::reverse(route.stops);
    return route;
  }

  const Distances& distances_;
  const Rules& rules_;
  int limit_;
  int pieces_;
  std::vector<int> emptyHanded_;
  std::vector<int> onPiece_;
  Ending best_;
  Points bestPoints_ = std::numeric_limits<Points>::min();
};

}  // namespace

Route exactRoute(const Distances& distances, const Rules& rules, int limit) {
  return ExactSearch(distances, rules, limit).run();
}

}  // namespace mazelab::rat
