#include "kinds/graph/edge_rules.h"
#include "search/rules.h"

namespace mazelab {

std::string EdgeRules::nameOfMove(Node from, Move edge) const {
  const Graph::Edge& taken = graph.edges[edge];
  return "to " + graph.names[taken.from == from ? taken.to : taken.from];
}

std::string EdgeRules::whyNot(Node from, Node to) const {
  const bool leadsBack = std::ranges::count(arcs.from(to), from, &Arc::to) > 0;
  return leadsBack ? "that edge goes the other way only" : "no edge joins them";
}

std::unique_ptr<Space> spaceOfEdges(EdgeRules rules, CostUnit unit, std::span<const Node> starts,
                                    std::span<const Node> goals) {
  auto space = spaceOf(std::move(rules), starts, goals);
  space->unit = unit;
  return space;
}

}  // namespace mazelab
