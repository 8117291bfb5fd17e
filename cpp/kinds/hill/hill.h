#pragma once

#include "grid/moves.h"
#include "model/grid_puzzle.h"

namespace mazelab {

// A cell is its height. The start lies at the lowest and the goal at the highest.
struct Hill : MarkedGrid {
  static constexpr std::uint8_t lowest = 0;
  static constexpr std::uint8_t highest = 25;

  static constexpr bool canStep(std::uint8_t from, std::uint8_t to) {
    return to <= static_cast<std::uint8_t>(from + 1);
  }
};

// A result always has both parts, exactly. The option `part` chooses the one that the algorithm runs on.
class HillPuzzle final : public GridPuzzle {
 public:
  explicit HillPuzzle(Hill hill);
  static std::unique_ptr<Puzzle> fromBoard(const Value& board);

  std::string_view kind() const override { return "hill"; }
  const Hill& grid() const override { return hill_; }
  Route route(const Value& options) override;
  Solution solve(const Value& options, Observer* observer) override;
  void edit(const Value& changes) override;

 private:
  Route routeOf(int part, const Value& options, bool reversed);
  Solution solvePart(int part, const Value& options, Observer* observer);
  Solution searchFromEachStart(const Value& options, bool promisingOnly, Observer* observer);

  // One search down from the goals answers both parts.
  std::array<Outcome, 2> solveBothParts(const Value& options);
  Outcome climbFrom(State start);

  Hill hill_;
  // Made on first need.
  Exits exits_;
  Exits entries_;
};

}  // namespace mazelab
