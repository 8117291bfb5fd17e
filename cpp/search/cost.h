#pragma once

#include <cstdint>
#include <numbers>

namespace mazelab {

// Costs are integers, so that sums are exact and equal paths tie in every build. The two units are a
// convergent of √2, good to 12 decimals, and the dearest path on the largest map needs 47 bits.
using Cost = std::uint64_t;
inline constexpr Cost stepCost = 470832;
inline constexpr Cost diagonalCost = 665857;
inline constexpr Cost noCost = ~Cost{0};

// The number that a user sees. As diagonalCost² ≡ 1 (mod stepCost), a sum gives back its count of diagonals.
constexpr double toNumber(Cost cost) {
  const Cost diagonals = cost % stepCost * diagonalCost % stepCost;
  if (diagonals * diagonalCost > cost) return static_cast<double>(cost) / stepCost;
  const Cost straights = (cost - diagonals * diagonalCost) / stepCost;
  return static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2;
}

}  // namespace mazelab
