#include "grid/regions.h"

#include <algorithm>

namespace mazelab {

Regions::Regions(const Extent& extent, const BitRows& open, const BitRows& eastWalls,
                 const BitRows& southWalls, bool squeezes)
    : origin_(open.towards(east).origin),
      pitch_(open.towards(east).pitch),
      starts_((origin_ + extent.height() * pitch_) / 64 + 1),
      runsBefore_(starts_.size()) {
  // From a multiple of 8, all 64 bits of a load count.
  const auto wordOf = [](const BitRows& bits, std::uint32_t first) {
    return bits.empty() ? 0 : bits.towards(east).ahead(static_cast<int>(first));
  };
  std::uint32_t runs = 0;
  std::uint64_t carry = 0;
  for (std::uint32_t word = 0; word < starts_.size(); ++word) {
    const std::uint64_t cells = wordOf(open, 64 * word);
    const std::uint64_t leadingOn = cells & ~wordOf(eastWalls, 64 * word);
    starts_[word] = cells & ~(leadingOn << 1 | carry);
    carry = leadingOn >> 63;
    runsBefore_[word] = runs;
    runs += std::popcount(starts_[word]);
  }

  roots_.resize(runs);
  std::uint32_t* const roots = roots_.data();
  for (std::uint32_t run = 0; run < runs; ++run) roots[run] = run;
  const auto rootAt = [&](std::uint32_t bit) {
    std::uint32_t run = runAt(bit);
    while (roots[run] != run) run = roots[run] = roots[roots[run]];
    return run;
  };
  const auto joinEach = [&](std::uint64_t pairs, std::uint32_t firstAbove, std::uint32_t firstBelow) {
    for (; pairs != 0; pairs &= pairs - 1) {
      const std::uint32_t above = rootAt(firstAbove + std::countr_zero(pairs));
      const std::uint32_t below = rootAt(firstBelow + std::countr_zero(pairs));
      roots[std::max(above, below)] = std::min(above, below);
    }
  };
  for (std::uint32_t word = 0; word < starts_.size(); ++word) {
    const std::uint32_t first = 64 * word;
    const std::uint32_t under = first + pitch_;
    const std::uint64_t down = wordOf(open, first) & wordOf(open, under) & ~wordOf(southWalls, first);
    joinEach(eastWalls.empty() ? down & ~(down << 1) : down, first, under);
    if (!squeezes) continue;
    const auto eastOf = [&](std::uint32_t bit) {
      return wordOf(open, bit) >> 1 | wordOf(open, bit + 8) >> 56 << 63;
    };
    joinEach(wordOf(open, first) & eastOf(under) & ~down, first, under + 1);
    joinEach(eastOf(first) & wordOf(open, under) & ~down, first + 1, under);
  }
  for (std::uint32_t run = 0; run < runs; ++run) roots[run] = roots[roots[run]];
}

std::uint32_t Regions::runAt(std::uint32_t bit) const {
  return runsBefore_[bit / 64] + std::popcount(starts_[bit / 64] << (63 - bit % 64)) - 1;
}

}  // namespace mazelab
