#include "kinds/rat/game.h"

#include <algorithm>

namespace mazelab::rat {

Ledger::Ledger(const Rules& rules)
    : prices{rules.exitPoints, rules.dropPoints, rules.eatPoints, -rules.stepCost(), -rules.actionCost} {}

Points Ledger::score() const {
  Points sum = 0;
  for (int item = 0; item < itemCount; ++item) sum += points(item);
  return std::max<Points>(sum, 0);
}

Game::Game(const RatMaze& maze, const Rules& rules)
    : cells_(cellsOf(maze)),
      briefing_{cells_.width(), cells_.height(), static_cast<int>(maze.cheese.size()), rules},
      limit_(rules.limitFor(maze)),
      position_(maze.start),
      ledger_(rules) {
  ledger_.counts[Ledger::other] = 1;
  look();
}

const Observation& Game::act(Action action) {
  const std::size_t number = actions_.size() + 1;
  if (exited()) fail("already-exited", {"action ", number, " comes after the end: the rat has exited"});
  if (over()) {
    fail("action-limit", {"action ", number, " comes after the end: the limit is ", counted(limit_, "action"),
                          ", the start included"});
  }
  actions_.push_back(action);
  observation_.success = attempt(action);
  observation_.smelled = action == Action::smell ? smell() : std::nullopt;
  ++ledger_.counts[isMove(action) && observation_.success ? Ledger::moves : Ledger::other];
  look();
  return observation_;
}

bool Game::attempt(Action action) {
  Cell& here = cells_[position_];
  switch (action) {
    case Action::grab:
      if (here != Cell::cheese || carrying_) return false;
      here = Cell::open;
      carrying_ = true;
      return true;
    case Action::eat:
      if (here != Cell::cheese && !carrying_) return false;
      if (here == Cell::cheese) {
        here = Cell::open;
      } else {
        carrying_ = false;
      }
      ++ledger_.counts[Ledger::eaten];
      return true;
    case Action::drop:
      if (here != Cell::exit || !carrying_) return false;
      carrying_ = false;
      ++ledger_.counts[Ledger::delivered];
      return true;
    case Action::smell:
      return true;
    case Action::exit:
      if (here != Cell::exit) return false;
      ++ledger_.counts[Ledger::exit];
      return true;
    default:
      if (observation_.around[directionOf(action)] == Cell::wall) return false;
      position_ = position_ + compass[directionOf(action)];
      return true;
  }
}

std::optional<int> Game::smell() {
  if (!scent_) scent_.emplace(cells_);
  scent_->fill(cells_, position_, briefing_.rules.smellRange);
  for (const Point point : scent_->reached()) {
    if (cells_[point] == Cell::cheese) return scent_->distanceTo(point);
  }
  return std::nullopt;
}

void Game::look() {
  observation_.here = cells_[position_];
  for (Direction direction = 0; direction < straightDirections; ++direction) {
    observation_.around[direction] = cells_.valueOr(position_ + compass[direction], Cell::wall);
  }
}

Game replay(const RatMaze& maze, const Rules& rules, std::span<const Action> actions) {
  Game game(maze, rules);
  for (const Action action : actions) game.act(action);
  return game;
}

}  // namespace mazelab::rat
