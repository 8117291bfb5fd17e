#include <algorithm>

#include "kinds/rat/route.h"

namespace mazelab::rat {
namespace {

// Whether a piece is better eaten or delivered depends only on where the rat goes next. An order of pieces is
// thus worth the sum of its links, and can be improved as a salesman's tour is.
class Tour {
 public:
  // `rules` may price actions above their real cost, to favour tours that keep within the limit.
  Tour(const Distances& distances, const Rules& rules, bool exits)
      : distances_(distances),
        rules_(rules),
        end_(exits ? distances.exit() : nowhere),
        order_{distances.start(), end_} {
    // Every piece goes in at first: a far cluster can pay as a whole where none of its pieces would alone.
    for (int piece = 0; piece < distances.pieces; ++piece) insert(piece, true);
    constexpr int passes = 4;
    for (int pass = 0; pass < passes; ++pass) {
      for (int piece = 0; piece < distances.pieces; ++piece) {
        std::erase(order_, piece);
        insert(piece, false);
      }
      cutWorstStretch();
    }
  }

  // Gives up the pieces that earn least for their actions. Returns whether the tour was within the limit.
  bool trimTo(int limit) {
    const bool fitted = tally().actions() <= limit;
    while (order_.size() > 2 && tally().actions() > limit) {
      std::size_t worst = 1;
      double worstRate = std::numeric_limits<double>::max();
      for (std::size_t at = 1; at + 1 < order_.size(); ++at) {
        const Link in = link(order_[at - 1], order_[at]);
        const Link out = link(order_[at], order_[at + 1]);
        const Link past = link(order_[at - 1], order_[at + 1]);
        const double rate = static_cast<double>(in.points + out.points - past.points) /
                            std::max(1, in.moves + out.moves - past.moves + 1);
        if (rate >= worstRate) continue;
        worstRate = rate;
        worst = at;
      }
      order_.erase(order_.begin() + static_cast<int>(worst));
    }
    return fitted;
  }

  Tally tally() const {
    Tally tally{.exits = end_ != nowhere};
    for (std::size_t at = 0; at + 1 < order_.size(); ++at) {
      const Link out = link(order_[at], order_[at + 1]);
      tally.moves += out.moves;
      if (at > 0) ++(out.delivers ? tally.delivered : tally.eaten);
    }
    return tally;
  }

  Route route() const {
    Route route{{}, end_ != nowhere};
    for (std::size_t at = 1; at + 1 < order_.size(); ++at) {
      route.stops.push_back({order_[at], link(order_[at], order_[at + 1]).delivers});
    }
    return route;
  }

 private:
  static constexpr int nowhere = -1;

  struct Link {
    Points points;
    int moves;
    bool delivers;
  };

  Link link(int from, int to) const {
    const auto onward = [&](int place) { return to == nowhere ? 0 : distances_.between(place, to); };
    const int direct = onward(from);
    if (from == distances_.start()) return {-direct * rules_.stepCost(), direct, false};
    const Link eating{rules_.eatPoints - rules_.actionCost - direct * rules_.stepCost(), direct, false};
    if (!distances_.exitOpen()) return eating;
    const int around = distances_.between(from, distances_.exit()) + onward(distances_.exit());
    const Link delivering{rules_.dropPoints - 2 * rules_.actionCost - around * rules_.stepCost(), around,
                          true};
    return delivering.points > eating.points ? delivering : eating;
  }

  void insert(int piece, bool evenAtALoss) {
    std::size_t best = 0;
    Points bestGain = evenAtALoss ? std::numeric_limits<Points>::min() : 0;
    for (std::size_t at = 1; at < order_.size(); ++at) {
      const Points gain = link(order_[at - 1], piece).points + link(piece, order_[at]).points -
                          link(order_[at - 1], order_[at]).points;
      if (gain <= bestGain) continue;
      bestGain = gain;
      best = at;
    }
    if (best > 0) order_.insert(order_.begin() + static_cast<int>(best), piece);
  }

  void cutWorstStretch() {
    std::pair<int, int> worst;
    Points bestGain = 0;
    const auto size = static_cast<int>(order_.size());
    for (int from = 0; from < size; ++from) {
      Points through = 0;
      for (int to = from + 1; to < size; ++to) {
        through += link(order_[to - 1], order_[to]).points;
        const Points gain = link(order_[from], order_[to]).points - through;
        if (gain <= bestGain) continue;
        bestGain = gain;
        worst = {from + 1, to};
      }
    }
    order_.erase(order_.begin() + worst.first, order_.begin() + worst.second);
  }

  const Distances& distances_;
  Rules rules_;
  int end_;
  std::vector<int> order_;
};

}  // namespace

Route goodRoute(const Distances& distances, const Rules& rules, int limit) {
  Route best;
  Points bestPoints = Tally().points(rules);
  for (const bool exits : {true, false}) {
    if (exits && !distances.exitOpen()) continue;
    Rules priced = rules;
    for (Points surcharge = 1; true; surcharge *= 2) {
      Tour tour(distances, priced, exits);
      const bool fitted = tour.trimTo(limit);
      const Tally tally = tour.tally();
      if (tally.actions() > limit) break;
      if (tally.points(rules) > bestPoints) {
        bestPoints = tally.points(rules);
        best = tour.route();
      }
      if (fitted || surcharge > rules.dropPoints + rules.eatPoints) break;
      priced.actionCost = rules.actionCost + surcharge;
    }
  }
  return best;
}

}  // namespace mazelab::rat
