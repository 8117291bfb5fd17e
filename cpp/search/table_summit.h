#pragma once

#include "search/summit.h"

namespace mazelab {

// The top of a hierarchy that has no core, as a table of the distances between all its vertices.
class TableSummit final : public Summit {
 public:
  explicit TableSummit(const Contraction& graph);

 private:
  void findCrossing(const Gates& gates, Cost bound, Outcome& crossing) override;
  const Cost* costsFrom(State vertex) const { return &costs_[vertex * size_]; }

  State size_;
  std::vector<Cost> costs_;
};

}  // namespace mazelab
