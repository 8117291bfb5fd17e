#pragma once

#include "base/text_at.h"
#include "model/kind.h"

namespace mazelab {

extern const Kind lockKind;

// A place is its code read as a number in base `symbols`. A result also has `leetcode`, the fewest turns or
// -1, and `obstacle` where an end is itself a dead end.
class LockPuzzle final : public Puzzle {
 public:
  static constexpr int mostWheels = 7;
  static constexpr int mostSymbols = 10;

  // Without a start, every wheel begins at 0.
  LockPuzzle(std::optional<TextAt> start, TextAt target, std::span<const TextAt> deadEnds, int symbols);
  static std::unique_ptr<Puzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return lockKind; }
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;

  int wheels() const { return wheels_; }
  int symbols() const { return symbols_; }
  Place codes() const { return codes_; }
  Place start() const { return start_; }
  Place target() const { return target_; }
  std::span<const Place> deadEnds() const { return deadEnds_; }
  bool isDead(Place code) const { return (deadBits_[code / 32] >> code % 32 & 1) != 0; }
  // Were there no dead ends: the sum of the wheels' distances, each the shorter way round.
  int turnsBetween(Place from, Place to) const {
    const Place symbols = symbols_;
    Place turns = 0;
    for (; from != to; from /= symbols, to /= symbols) {
      const Place apart = std::max(from % symbols, to % symbols) - std::min(from % symbols, to % symbols);
      turns += std::min(apart, symbols - apart);
    }
    return static_cast<int>(turns);
  }

  std::string nameOf(Place code) const;
  // `role` names the code in the error.
  Place codeAt(TextAt code, std::string_view role) const;

 private:
  std::vector<std::string> deadEndNames() const;

  int symbols_;
  int wheels_;
  Place codes_ = 1;
  Place target_;
  Place start_;
  // In the order given, each once.
  std::vector<Place> deadEnds_;
  std::vector<std::uint32_t> deadBits_;
};

}  // namespace mazelab
