#pragma once

#include "kinds/rat/flood.h"
#include "kinds/rat/rules.h"

namespace mazelab::rat {

// A score, itemised. A move's price includes the cost of acting; every other action is under `other`.
struct Ledger {
  enum Item : std::uint8_t { exit, delivered, eaten, moves, other, itemCount };

  explicit Ledger(const Rules& rules);
  Points points(int item) const { return counts[item] * prices[item]; }
  // The sum, but never below 0.
  Points score() const;

  std::array<int, itemCount> counts{};
  std::array<Points, itemCount> prices{};
};

// The referee of one rat in one maze.
class Game {
 public:
  Game(const RatMaze& maze, const Rules& rules);

  // An action that fails is charged; one after the end is an error, and changes nothing.
  const Observation& act(Action action);

  const Briefing& briefing() const { return briefing_; }
  const Observation& observation() const { return observation_; }
  Point position() const { return position_; }
  bool carrying() const { return carrying_; }
  const Ledger& ledger() const { return ledger_; }
  Points score() const { return ledger_.score(); }
  const Actions& actions() const { return actions_; }
  int limit() const { return limit_; }
  int actionsLeft() const { return limit_ - 1 - static_cast<int>(actions_.size()); }
  bool exited() const { return ledger_.counts[Ledger::exit] > 0; }
  bool over() const { return exited() || actionsLeft() == 0; }

 private:
  bool attempt(Action action);
  std::optional<int> smell();
  void look();

  Grid<Cell> cells_;
  Briefing briefing_;
  int limit_;
  Point position_;
  bool carrying_ = false;
  Ledger ledger_;
  Observation observation_;
  Actions actions_;
  std::optional<Flood> scent_;
};

Game replay(const RatMaze& maze, const Rules& rules, std::span<const Action> actions);

}  // namespace mazelab::rat
