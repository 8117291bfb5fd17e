#include "kinds/graph/estimates.h"

#include "kinds/graph/decimal.h"
#include "kinds/graph/edge_rules.h"

namespace mazelab {

EstimateFaults faultsOfEstimates(const GraphPuzzle& puzzle, std::span<const Node> goals, Scratch& scratch) {
  const std::vector<Cost>& h = puzzle.estimates;
  EstimateFaults faults;
  if (h.empty()) return faults;
  for (Node node = 0; node < h.size(); ++node) {
    for (const Arc& arc : puzzle.arcs.from(node)) {
      if (h[node] > arc.cost + h[arc.to]) faults.tooSteep.push_back({node, arc});
    }
  }
  if (faults.tooSteep.empty() && std::ranges::all_of(goals, [&](Node goal) { return h[goal] == 0; }))
    return faults;

  const Arcs backward(puzzle.graph, puzzle.unit, Arcs::Way::backward);
  spaceOfEdges({puzzle.graph, backward}, puzzle.unit, {}, {})
      ->bestFirst({.starts = goals, .ranking = byCostAlone, .isExhaustive = true}, scratch);
  for (Node node = 0; node < h.size(); ++node) {
    if (scratch.tree.reached(node) && h[node] > scratch.tree.costOf(node))
      faults.tooHigh.push_back({node, scratch.tree.costOf(node)});
  }
  return faults;
}

std::string explain(const GraphPuzzle& puzzle, const EstimateFaults::TooHigh& fault) {
  const Graph& graph = puzzle.graph;
  return concat({"h(", graph.names[fault.node], ") is ", spellDecimal(graph.h[fault.node]),
                 ", but the goal is only ", spellDecimal(puzzle.unit.toNumber(fault.leastCost)), " away."});
}

std::string explain(const GraphPuzzle& puzzle, const EstimateFaults::TooSteep& fault) {
  const Graph& graph = puzzle.graph;
  return concat({"From ", graph.names[fault.from], " to ", graph.names[fault.arc.to], ", h falls from ",
                 spellDecimal(graph.h[fault.from]), " to ", spellDecimal(graph.h[fault.arc.to]),
                 ", but the edge costs only ", spellDecimal(graph.edges[fault.arc.edge].cost), "."});
}

}  // namespace mazelab
