#pragma once

#include "search/contraction.h"
#include "search/query.h"

namespace mazelab {

// The top of a hierarchy, through which most long paths lead. Within it, vertices are counted from its first.
class Summit {
 public:
  // The vertices at which the start and the goal reach the summit, and at what cost.
  using Gates = std::array<std::vector<Hop>, 2>;

  virtual ~Summit() = default;

  State first() const { return first_; }

  // The best way from gate to gate, if it costs less than `bound`. Its path has the hierarchy's numbers.
  const Outcome& cross(const Gates& gates, Cost bound) {
    crossing_.status = Outcome::Status::noWay;
    crossing_.cost = noCost;
    crossing_.expanded = 0;
    crossing_.path.clear();
    if (!gates[0].empty() && !gates[1].empty()) findCrossing(gates, bound, crossing_);
    for (State& vertex : crossing_.path) vertex += first_;
    return crossing_;
  }

 protected:
  Summit(const Contraction& graph, State first) : graph_(graph), first_(first) {}

  const Contraction& graph_;

 private:
  virtual void findCrossing(const Gates& gates, Cost bound, Outcome& crossing) = 0;

  State first_;
  Outcome crossing_;
};

}  // namespace mazelab
