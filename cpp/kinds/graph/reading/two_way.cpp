#include "kinds/graph/reading/two_way.h"

#include "kinds/graph/arcs.h"

namespace mazelab {

void joinOppositeEdges(Graph& graph) {
  if (!std::ranges::all_of(graph.edges, &Graph::Edge::isOneWay)) return;
  const Arcs arcs(graph, {1}, Arcs::Way::forward);
  std::vector<std::size_t> joined(arcs.nodes());
  const auto nextEdgeOf = [&](Node node) {
    return joined[node] < arcs.from(node).size() ? &graph.edges[arcs.from(node)[joined[node]].edge] : nullptr;
  };
  // A pair can be joined once each of its edges is the next of its node.
  std::vector<Graph::Edge> edges;
  std::vector<Node> waiting(arcs.nodes());
  for (Node node = 0; node < waiting.size(); ++node) waiting[node] = node;
  for (std::size_t index = 0; index < waiting.size(); ++index) {
    const Node from = waiting[index];
    const Graph::Edge* there = nextEdgeOf(from);
    const Graph::Edge* back = there != nullptr ? nextEdgeOf(there->to) : nullptr;
    if (back == nullptr || back == there || back->to != from || back->cost != there->cost) continue;
    edges.push_back({from, there->to, there->cost, false});
    for (const Node end : {from, there->to}) {
      ++joined[end];
      waiting.push_back(end);
    }
  }
  if (2 * edges.size() == graph.edges.size()) graph.edges = std::move(edges);
}

}  // namespace mazelab
