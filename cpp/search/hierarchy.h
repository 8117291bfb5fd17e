#pragma once

#include <optional>

#include "search/contraction_repair.h"
#include "search/core_landmarks.h"

namespace mazelab {

// A contracted graph with its core, ready for a HierarchySearch.
class Hierarchy {
 public:
  Hierarchy() = default;
  Hierarchy(const Hierarchy&) = delete;

  // Borrows the edges until it is done.
  Job build(State vertices, std::span<const Edge> edges);

  const Contraction& graph() const { return graph_; }
  State firstInCore() const { return table_ ? table_->first() : landmarks_->first(); }
  // Without a table, a search that finds no way may cover the whole core.
  bool hasTable() const { return table_.has_value(); }
  // The best way from gate to gate, if it costs less than `bound`.
  void crossCore(Gates& gates, Cost bound, CoreLandmarks::Scratch& scratch, Crossing& crossing) const;

  // To change the graph: add vertices, change edges, and restore it before the next search. A vertex takes
  // one of the spare numbers, of which some must be left.
  State addVertex() { return --graph_.firstInUse; }
  ContractionRepair& edges() { return repair_; }
  Job restore();
  // Whether changes have left so much behind that it is time to build anew.
  bool isWorn() const { return graph_.hops.size() + graph_.shortcuts.size() > wornAt_; }

 private:
  Contraction graph_;
  // One of these two.
  std::optional<CoreTable> table_;
  std::optional<CoreLandmarks> landmarks_;
  ContractionRepair repair_{graph_};
  std::size_t wornAt_ = 0;
};

}  // namespace mazelab
