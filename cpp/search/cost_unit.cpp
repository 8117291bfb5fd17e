#include "search/cost_unit.h"

#include <cmath>

#include "base/error.h"

namespace mazelab {

CostUnit CostUnit::fitting(std::span<const double> costs, bool diagonals) {
  const int most = diagonals ? mostDecimalsWithDiagonals : mostDecimals;
  int decimals = 0;
  double scale = 1;
  for (const double cost : costs) {
    for (; std::round(cost * scale) / scale != cost; scale *= 10) {
      if (++decimals > most)
        fail("too-precise", {"a cost near ", cost, " has more than ", most, " decimals"});
    }
  }
  return {static_cast<Cost>(scale) * (diagonals ? stepCost : 1)};
}

Cost CostUnit::of(double number) const {
  return static_cast<Cost>(std::round(number * static_cast<double>(one)));
}

double CostUnit::toNumber(Cost cost) const {
  const Cost scale = one / stepCost;
  const bool hasDiagonals = scale * stepCost == one;
  return hasDiagonals ? mazelab::toNumber(cost) / static_cast<double>(scale)
                      : static_cast<double>(cost) / static_cast<double>(one);
}

}  // namespace mazelab
