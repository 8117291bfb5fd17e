#pragma once

#include "model/kind.h"

namespace mazelab {

extern const Kind hillKind;

// A cell is its height. The start lies at the lowest and the goal at the highest.
struct Hill : MarkedGrid {
  static constexpr std::uint8_t lowest = 0;
  static constexpr std::uint8_t highest = 25;

  static constexpr bool canStep(std::uint8_t from, std::uint8_t to) {
    return to <= static_cast<std::uint8_t>(from + 1);
  }
};

// A result always has both parts, exactly. The option `part` chooses the one that the algorithm runs on.
class HillPuzzle final : public Puzzle {
 public:
  explicit HillPuzzle(MarkedGrid heights);
  static std::unique_ptr<Puzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return hillKind; }
  const Hill* grid() const override { return &hill_; }
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;
  void edit(std::span<const Change> changes) override;

  // Counts the edits.
  std::uint64_t revision() const { return revision_; }

 private:
  Hill hill_;
  std::uint64_t revision_ = 0;
};

}  // namespace mazelab
