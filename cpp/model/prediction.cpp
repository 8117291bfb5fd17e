#include "model/prediction.h"

#include <algorithm>
#include <cmath>

namespace mazelab {

MarkedChoice markChoice(const Solver& solver, const Request& request, std::span<const Visit> queue,
                        std::string_view reply) {
  const auto chosen =
      std::ranges::find_if(queue, [&](const Visit& visit) { return solver.nameOf(visit.place) == reply; });
  if (chosen == queue.end()) return {};
  if (chosen == queue.begin()) return {Mark::right, *chosen};
  if (!chosen->tiesWithHead) return {Mark::ranksLater, *chosen};
  return {request.tieBreak ? Mark::lostTie : Mark::fairTie, *chosen};
}

Mark markCost(const Visit& next, double reply) {
  const auto is = [reply](double number) { return std::abs(number - reply) < 0.00999; };
  if (is(next.cost)) return Mark::right;
  if (next.estimate > 0 && is(next.estimate)) return Mark::gaveEstimate;
  return is(next.priority) ? Mark::gavePriority : Mark::wrongCost;
}

}  // namespace mazelab
