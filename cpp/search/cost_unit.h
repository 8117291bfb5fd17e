#pragma once

#include <span>

#include "search/cost.h"

namespace mazelab {

// How a search problem's whole-numbered costs stand for the numbers that its user sees.
struct CostUnit {
  static constexpr int mostDecimals = 6;
  // A diagonal needs five digits of the unit for itself.
  static constexpr int mostDecimalsWithDiagonals = 3;

  // The coarsest unit in which all of `costs` are whole, and with `diagonals` their multiples by √2 too.
  // Refuses a cost with more decimals than that allows.
  static CostUnit fitting(std::span<const double> costs, bool diagonals = false);

  Cost of(double number) const;
  // For a unit that was fitted with diagonals: √2 times this cost.
  static Cost diagonalOf(Cost straight) { return straight / stepCost * diagonalCost; }
  double toNumber(Cost cost) const;

  // The cost that reads as 1.
  Cost one = stepCost;
};

}  // namespace mazelab
