#pragma once

#include "model/named_puzzle.h"

namespace mazelab {

// A state is its code read as a number in base `symbols`. A turn moves one wheel by one symbol, and wraps.
class LockSpace {
 public:
  LockSpace(int wheels, int symbols);

  int wheels() const { return wheels_; }
  int symbols() const { return symbols_; }
  State size() const { return static_cast<State>(dead_.size()); }
  bool isDead(State state) const { return dead_[state] != 0; }
  void markDead(State state) { dead_[state] = 1; }

  void forEachSuccessor(State state, const auto& visit) const {
    if (isDead(state)) return;
    for (const auto changes : turnsFrom(state)) {
      for (const State change : changes) {
        if (!isDead(state + change)) visit(state + change, stepCost);
      }
    }
  }
  // For a flood, which wants few of the states that it meets. The loops for four wheels get unrolled.
  [[gnu::always_inline]] void forEachSuccessorAmong(State state, const std::uint8_t* wanted,
                                                    const auto& visit) const {
    const std::uint8_t* const dead = dead_.data();
    if (dead[state] != 0) return;
    const auto look = [&](State change) {
      if (wanted[state + change] != 0 && dead[state + change] == 0) visit(state + change);
    };
    const auto [high, low] = turnsFrom(state);
    if (high.size() == 4 && low.size() == 4) {
      for (const State change : high.first<4>()) look(change);
      for (const State change : low.first<4>()) look(change);
      return;
    }
    for (const State change : high) look(change);
    for (const State change : low) look(change);
  }
  void forEachPredecessor(State state, const auto& visit) const { forEachSuccessor(state, visit); }
  // The sum of the wheels' distances, each the shorter way round.
  Cost estimate(State from, State to) const;

 private:
  // What each turn of some neighbouring wheels adds to a state, for each of their codes. Two of these tables
  // are small, and spare a search a division for every wheel.
  struct TurnTable {
    TurnTable(int wheels, State symbols, State lowestUnit);
    std::span<const State> turnsFrom(State code) const { return {changes.data() + code * turns, turns}; }

    State codes = 1;
    std::size_t turns;
    std::vector<State> changes;
  };

  std::array<std::span<const State>, 2> turnsFrom(State state) const {
    const State high = state / low_.codes;
    return {high_.turnsFrom(high), low_.turnsFrom(state - high * low_.codes)};
  }

  int wheels_;
  int symbols_;
  TurnTable low_;
  TurnTable high_;
  std::vector<std::uint8_t> dead_;
};

// A result also has `leetcode`, the fewest turns or -1, and `obstacle` where an end is itself a dead end.
class LockPuzzle final : public NamedPuzzle {
 public:
  static constexpr int mostWheels = 7;
  static constexpr int mostSymbols = 10;

  // Without a start, every wheel begins at 0.
  LockPuzzle(std::optional<TextAt> start, TextAt target, std::span<const TextAt> deadEnds, int symbols);
  static std::unique_ptr<Puzzle> fromBoard(const Value& board);

  std::string_view kind() const override { return "lock"; }
  Value board() const override;
  State size() const override { return space_.size(); }
  std::string nameOf(State state) const override;
  State stateAt(const Value& place, std::string_view role) const override;
  Route route(const Value& options) override;
  Solution solve(const Value& options, Observer* observer) override;

  const LockSpace& space() const { return space_; }

 private:
  State stateOf(TextAt code, std::string_view role) const;

  LockSpace space_;
  State target_;
  State start_;
  // In the order given, each once.
  std::vector<State> deadEnds_;
};

}  // namespace mazelab
