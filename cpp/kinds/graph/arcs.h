#pragma once

#include "kinds/graph/graph.h"
#include "search/cost_unit.h"

namespace mazelab {

// An edge as it is taken from one of its ends.
struct Arc {
  Node to;
  std::uint32_t edge;
  Cost cost;
};

// The arcs that leave each node, in the order in which their edges were written.
class Arcs {
 public:
  enum class Way : std::uint8_t { forward, backward };

  Arcs(const Graph& graph, CostUnit unit, Way way);

  Node nodes() const { return static_cast<Node>(firsts_.size() - 1); }
  std::span<const Arc> from(Node node) const {
    return {arcs_.data() + firsts_[node], arcs_.data() + firsts_[node + 1]};
  }
  // Puts each node's arcs in the order of the ranks of the nodes that they lead to.
  void sortBy(std::span<const std::uint32_t> ranks);

 private:
  std::vector<std::uint32_t> firsts_;
  std::vector<Arc> arcs_;
};

}  // namespace mazelab
