#include <algorithm>
#include <numeric>
#include <set>

#include "kinds/rat/route.h"

namespace mazelab::rat {
namespace {

// A piece is tried only beside this many of the nearest, and no longer a stretch than this is cut at once. A
// tour thus takes time in proportion to its pieces.
constexpr int neighbourCount = 32;
constexpr int longestCut = 32;

using Neighbours = std::vector<std::vector<int>>;

Neighbours nearestPieces(const Distances& distances) {
  Neighbours nearest;
  std::vector<int> others(distances.pieces);
  const auto kept = others.begin() + std::min(neighbourCount, distances.pieces);
  for (int piece = 0; piece < distances.pieces; ++piece) {
    std::iota(others.begin(), others.end(), 0);
    std::ranges::partial_sort(others, kept, {},
                              [&](int other) { return std::pair(distances.between(piece, other), other); });
    nearest.emplace_back(others.begin(), kept);
  }
  return nearest;
}

// Whether a piece is better eaten or delivered depends only on where the rat goes next. An order of pieces is
// thus worth the sum of its links, and can be improved as a salesman's tour is.
class Tour {
 public:
  // `rules` may price actions above their real cost, to favour tours that keep within the limit.
  Tour(const Distances& distances, const Neighbours& nearest, const Rules& rules, bool exits)
      : distances_(distances),
        nearest_(nearest),
        rules_(rules),
        exits_(exits),
        next_(distances.pieces + 2, absent),
        previous_(next_) {
    join(start(), end());
    // Every piece goes in at first: a far cluster can pay as a whole where none of its pieces would alone.
    for (int piece = 0; piece < distances.pieces; ++piece) insert(piece, std::numeric_limits<Points>::min());
    constexpr int passes = 4;
    for (int pass = 0; pass < passes; ++pass) {
      for (int piece = 0; piece < distances.pieces; ++piece) {
        if (holds(piece)) remove(piece);
        insert(piece, 0);
      }
      cutWorstStretch();
    }
  }

  // Gives up the pieces that earn least for their actions, until the tour is within the limit or empty.
  void trimTo(int limit) {
    std::set<std::pair<double, int>> byRate;
    for (int piece = next_[start()]; piece != end(); piece = next_[piece])
      byRate.emplace(rateOf(piece), piece);
    for (auto actions = tally().actions(); actions > limit && !byRate.empty();) {
      const int worst = byRate.extract(byRate.begin()).value().second;
      const std::array beside = {previous_[worst], next_[worst]};
      actions -= detour(beside[0], worst, beside[1]).actions;
      for (const int place : beside) {
        if (isPiece(place)) byRate.erase({rateOf(place), place});
      }
      remove(worst);
      for (const int place : beside) {
        if (isPiece(place)) byRate.emplace(rateOf(place), place);
      }
    }
  }

  Tally tally() const {
    Tally tally{.exits = exits_};
    for (int place = start(); place != end(); place = next_[place]) {
      const Link out = link(place, next_[place]);
      tally.moves += out.moves;
      if (isPiece(place)) ++(out.delivers ? tally.delivered : tally.eaten);
    }
    return tally;
  }

  Route route() const {
    Route route{{}, exits_};
    for (int piece = next_[start()]; piece != end(); piece = next_[piece]) {
      route.stops.push_back({piece, link(piece, next_[piece]).delivers});
    }
    return route;
  }

 private:
  static constexpr int absent = -1;

  struct Link {
    Points points;
    int moves;
    bool delivers;
  };
  struct Detour {
    Points points;
    int actions;
  };

  int start() const { return distances_.start(); }
  // The tour's last place is the exit, or no steps from anywhere in a tour that does not exit.
  int end() const { return distances_.exit(); }
  bool isPiece(int place) const { return place < distances_.pieces; }
  bool holds(int piece) const { return next_[piece] != absent; }

  Link link(int from, int to) const {
    const auto onward = [&](int place) { return to == end() && !exits_ ? 0 : distances_.between(place, to); };
    const int direct = onward(from);
    if (from == start()) return {-direct * rules_.stepCost(), direct, false};
    const Link eating{rules_.eatPoints - rules_.actionCost - direct * rules_.stepCost(), direct, false};
    if (!distances_.exitOpen()) return eating;
    const int around = distances_.between(from, distances_.exit()) + onward(distances_.exit());
    const Link delivering{rules_.dropPoints - 2 * rules_.actionCost - around * rules_.stepCost(), around,
                          true};
    return delivering.points > eating.points ? delivering : eating;
  }

  // What taking a piece between two places adds. Eating is one action, and delivering is two.
  Detour detour(int from, int piece, int to) const {
    const Link in = link(from, piece);
    const Link out = link(piece, to);
    const Link past = link(from, to);
    const auto actionsOf = [](const Link& link) { return link.moves + (link.delivers ? 1 : 0); };
    return {in.points + out.points - past.points, actionsOf(in) + actionsOf(out) - actionsOf(past) + 1};
  }

  double rateOf(int piece) const {
    const auto [points, actions] = detour(previous_[piece], piece, next_[piece]);
    return static_cast<double>(points) / std::max(1, actions);
  }

  void join(int from, int to) {
    next_[from] = to;
    previous_[to] = from;
  }

  void remove(int piece) {
    join(previous_[piece], next_[piece]);
    next_[piece] = absent;
  }

  // Puts a piece where it gains most, if that is more than `bestGain`.
  void insert(int piece, Points bestGain) {
    int best = absent;
    const auto tryAfter = [&](int place) {
      const Points gain = detour(place, piece, next_[place]).points;
      if (gain <= bestGain) return;
      bestGain = gain;
      best = place;
    };
    tryAfter(start());
    tryAfter(previous_[end()]);
    for (const int neighbour : nearest_[piece]) {
      if (!holds(neighbour)) continue;
      tryAfter(previous_[neighbour]);
      tryAfter(neighbour);
    }
    if (best == absent) return;
    join(piece, next_[best]);
    join(best, piece);
  }

  void cutWorstStretch() {
    std::pair worst(start(), next_[start()]);
    Points bestGain = 0;
    for (int from = start(); from != end(); from = next_[from]) {
      Points through = 0;
      for (int last = from, length = 0; last != end() && length <= longestCut; last = next_[last], ++length) {
        through += link(last, next_[last]).points;
        const Points gain = link(from, next_[last]).points - through;
        if (gain <= bestGain) continue;
        bestGain = gain;
        worst = {from, next_[last]};
      }
    }
    while (next_[worst.first] != worst.second) remove(next_[worst.first]);
  }

  const Distances& distances_;
  const Neighbours& nearest_;
  Rules rules_;
  bool exits_;
  std::vector<int> next_;
  std::vector<int> previous_;
};

}  // namespace

Route goodRoute(const Distances& distances, const Rules& rules, int limit) {
  const Neighbours nearest = nearestPieces(distances);
  Route best;
  Points bestPoints = Tally().points(rules);
  for (const bool exits : {true, false}) {
    if (exits &&
        (!distances.exitOpen() || 2 + distances.between(distances.start(), distances.exit()) > limit))
      continue;
    // Keeps the tour at this surcharge on each action if it is the best so far. Returns whether it needed no
    // trimming.
    const auto fitsAt = [&](Points surcharge) {
      Rules priced = rules;
      priced.actionCost += surcharge;
      Tour tour(distances, nearest, priced, exits);
      const bool fits = tour.tally().actions() <= limit;
      tour.trimTo(limit);
      if (const Points points = tour.tally().points(rules); points > bestPoints) {
        bestPoints = points;
        best = tour.route();
      }
      return fits;
    };
    // The best tours lie near the least surcharge that fits, which doubling brackets and halving then finds.
    Points tooLow = -1;
    Points enough = 0;
    while (!fitsAt(enough) && enough <= rules.dropPoints + rules.eatPoints) {
      tooLow = enough;
      enough = std::max<Points>(1, 2 * enough);
    }
    for (int halving = 0; halving < 5 && enough - tooLow > 1; ++halving) {
      const Points middle = std::midpoint(tooLow, enough);
      (fitsAt(middle) ? enough : tooLow) = middle;
    }
  }
  return best;
}

}  // namespace mazelab::rat
