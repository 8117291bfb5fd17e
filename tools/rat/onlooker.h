#pragma once

#include "corridors.h"
#include "kinds/rat/forager/option.h"
#include "kinds/rat/game.h"

namespace mazelab::rat {

// Follows a game with the maze in view, to tell the trainer how much work is left and how lucky the rat has
// been. Nothing of this reaches the bot.
class Onlooker {
 public:
  static constexpr int gameTraits = trait::fetches;
  static constexpr int factCount = gameTraits + 16;
  using Facts = std::array<float, factCount>;
  enum Find : std::uint8_t { exitFind, pieceFind, findCount };
  // Finds, less the finds to be expected from the cells searched.
  using Luck = std::array<float, findCount>;

  Onlooker(const RatMaze& maze, const Game& game)
      : game_(game),
        corridors_(maze),
        walls_(corridors_.size() + 1, 0),
        unseen_(walls_.size(), 1),
        unsearched_(unseen_),
        unseenCount_(corridors_.size()),
        unsearchedCount_(unseenCount_),
        hidden_(static_cast<int>(maze.cheese.size())) {
    walls_.back() = 1;
    for (const bool dead : corridors_.deadEnds()) groups_.push_back(dead ? deadEnd : looped);
    for (const Point piece : maze.cheese) pieces_.push_back(corridors_.numberOf(piece));
    corridors_.flood(Corridors::exit, walls_);
    toExit_ = corridors_.steps();
    watch();
  }

  // Call after each action.
  void watch() {
    here_ = corridors_.numberOf(game_.position());
    see(here_);
    for (const int next : corridors_.neighbours(here_)) see(next);
    if (game_.observation().here != Cell::cheese) std::erase(pieces_, here_);
    if (game_.actions().empty() || game_.actions().back() != Action::smell) return;
    for (const int cell : corridors_.flood(here_, walls_)) {
      if (corridors_.steps()[cell] > game_.briefing().rules.smellRange) break;
      search(cell);
      if (hasPiece(cell)) break;
    }
  }

  Luck takeLuck() { return std::exchange(luck_, {}); }

  // About the score that the rat would make if it were handed the map now.
  float promise() const {
    const Rules& rules = game_.briefing().rules;
    Points points = 0;
    for (int item = 0; item < Ledger::itemCount; ++item) points += game_.ledger().points(item);
    if (game_.over()) return points;
    points +=
        rules.exitPoints + (game_.carrying() ? rules.dropPoints : 0) - rules.stepCost() * toExit_[here_];
    for (const int piece : pieces_) {
      points += std::max(rules.eatPoints, rules.dropPoints - 2 * rules.stepCost() * toExit_[piece]);
    }
    return points;
  }

  // Each is scaled to lie near 1.
  Facts facts(const Traits& traits) {
    const float excess = exitSeen() ? excessOfKnownWays() : 0;
    const int sought = hidden_ + (exitSeen() ? 0 : 1);
    const auto [spanned, needed, away, outward, nearest] = workLeft(sought);
    const float toExit = toExit_[here_];
    float onScent = 0;
    float fetchSaving = 0;
    for (const int piece : pieces_) {
      if (unsearched_[piece] != 0) continue;
      if (unseen_[piece] != 0) onScent = 1;
      fetchSaving = std::max(fetchSaving, toExit + toExit_[piece] - corridors_.steps()[piece]);
    }
    const float share = sought / (sought + 1.0F);
    const float carrying = game_.carrying() ? 1 : 0;
    const std::array<float, factCount - gameTraits> own = {
        share * spanned[seen] / 200,
        share * spanned[deadEnd] / 200,
        share * spanned[looped] / 200,
        needed[seen] / 100,
        needed[deadEnd] / 100,
        needed[looped] / 100,
        share,
        share * unsearchedCount_ / 300,
        away / 50,
        outward / 50,
        nearest / 20,
        toExit / 50,
        carrying * toExit / 50,
        (1 - carrying) * fetchSaving / 50,
        onScent,
        excess / 100,
    };
    Facts facts;
    std::ranges::copy(own, std::copy_n(traits.begin(), gameTraits, facts.begin()));
    return facts;
  }

 private:
  enum Group : std::uint8_t { seen, deadEnd, looped, groupCount };

  struct Work {
    // The cells on the ways to what is left to search: all of them, and each by the chance of a find past it.
    std::array<float, groupCount> spanned{};
    std::array<float, groupCount> needed{};
    // The steps to what is left: on average from the rat and from the exit, and at the least.
    float away = 0;
    float outward = 0;
    float nearest = 0;
  };

  bool exitSeen() const { return unseen_[Corridors::exit] == 0; }
  bool hasPiece(int cell) const { return std::ranges::find(pieces_, cell) != pieces_.end(); }

  Work workLeft(int sought) {
    Work work;
    const auto order = corridors_.flood(here_, walls_);
    if (sought == 0) return work;
    const std::vector<int>& left = exitSeen() ? unsearched_ : unseen_;
    const float each = 1.0F / (exitSeen() ? unsearchedCount_ : unseenCount_);
    std::vector<int> past = left;
    for (int place = static_cast<int>(order.size()) - 1; place > 0; --place) {
      const int cell = order[place];
      if (past[cell] == 0) continue;
      const float finds = sought * past[cell] * each;
      work.needed[groups_[cell]] += finds / (finds + 0.5F);
      ++work.spanned[groups_[cell]];
      work.away += left[cell] * corridors_.steps()[cell] * each;
      work.outward += left[cell] * toExit_[cell] * each;
      if (left[cell] != 0) work.nearest = corridors_.steps()[cell];
      past[corridors_.cameFrom(place)] += past[cell];
    }
    return work;
  }

  // The steps that the errands would take over the fewest, for want of knowing the way.
  int excessOfKnownWays() {
    corridors_.flood(Corridors::exit, unseen_);
    int excess = corridors_.steps()[here_] - toExit_[here_];
    for (const int piece : pieces_) {
      if (unseen_[piece] == 0) excess += 2 * (corridors_.steps()[piece] - toExit_[piece]);
    }
    return std::min(excess, 500);
  }

  void see(int cell) {
    if (walls_[cell] != 0 || unseen_[cell] == 0) return;
    if (!exitSeen()) luck_[exitFind] += (cell == Corridors::exit ? 1 : 0) - 1.0F / unseenCount_;
    unseen_[cell] = 0;
    groups_[cell] = seen;
    --unseenCount_;
    search(cell);
  }

  void search(int cell) {
    if (std::exchange(unsearched_[cell], 0) == 0) return;
    const int found = hasPiece(cell) ? 1 : 0;
    luck_[pieceFind] += found - static_cast<float>(hidden_) / unsearchedCount_;
    hidden_ -= found;
    --unsearchedCount_;
  }

  const Game& game_;
  Corridors corridors_;
  std::vector<int> walls_;
  std::vector<int> unseen_;
  std::vector<int> unsearched_;  // neither seen nor smelled
  std::vector<Group> groups_;
  std::vector<int> toExit_;
  std::vector<int> pieces_;
  int here_ = 0;
  int unseenCount_;
  int unsearchedCount_;
  int hidden_;
  Luck luck_{};
};

}  // namespace mazelab::rat
