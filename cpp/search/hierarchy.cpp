#include "search/hierarchy.h"

namespace mazelab {

Job Hierarchy::build(State vertices, std::span<const Edge> edges) {
  co_yield graph_.build(vertices, edges);
  wornAt_ = 4 * (graph_.hops.size() + graph_.shortcuts.size()) + 200'000;
  if (graph_.firstUncontracted < graph_.size()) {
    co_yield landmarks_.emplace(graph_).build();
  } else {
    co_yield table_.emplace(graph_).build();
  }
  co_yield repair_.load();
}

void Hierarchy::crossCore(Gates& gates, Cost bound, CoreLandmarks::Scratch& scratch,
                          Crossing& crossing) const {
  crossing.cost = noCost;
  crossing.expanded = 0;
  crossing.vertices.clear();
  if (gates[0].empty() || gates[1].empty()) return;
  if (table_) {
    table_->cross(gates, bound, crossing);
  } else {
    landmarks_->cross(gates, bound, scratch, crossing);
  }
}

Job Hierarchy::restore() {
  std::vector<State> changed;
  co_yield repair_.restore(changed);
  if (changed.empty()) co_return;
  Job core = table_ ? table_->repair(changed) : landmarks_->repair(changed);
  co_yield std::move(core);
}

}  // namespace mazelab
