#include "kinds/graph/arcs.h"

#include <algorithm>
#include <numeric>

namespace mazelab {

Arcs::Arcs(const Graph& graph, CostUnit unit, Way way) : firsts_(graph.names.size() + 1) {
  const auto forEachArc = [&](const auto& visit) {
    for (std::uint32_t index = 0; index < graph.edges.size(); ++index) {
      const Graph::Edge& edge = graph.edges[index];
      const bool isTwoWay = !edge.isOneWay && edge.from != edge.to;
      if (way == Way::forward || isTwoWay) visit(edge.from, edge.to, index);
      if (way == Way::backward || isTwoWay) visit(edge.to, edge.from, index);
    }
  };
  forEachArc([&](Node from, Node /*to*/, std::uint32_t /*edge*/) { ++firsts_[from + 1]; });
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  arcs_.resize(firsts_.back());
  std::vector<std::uint32_t> next = firsts_;
  forEachArc([&](Node from, Node to, std::uint32_t edge) {
    arcs_[next[from]++] = {to, edge, unit.of(graph.edges[edge].cost)};
  });
}

void Arcs::sortBy(std::span<const std::uint32_t> ranks) {
  for (Node node = 0; node < nodes(); ++node) {
    std::ranges::sort(arcs_.begin() + firsts_[node], arcs_.begin() + firsts_[node + 1], {},
                      [&](const Arc& arc) { return std::pair(ranks[arc.to], arc.edge); });
  }
}

}  // namespace mazelab
