#pragma once

#include "kinds/graph/graph_puzzle.h"
#include "search/scratch.h"

namespace mazelab {

// Where a graph's h breaks the promises that A* relies on.
struct EstimateFaults {
  // h is above the least cost from the node to a goal.
  struct TooHigh {
    Node node;
    Cost leastCost;
  };
  // h falls along the arc by more than the arc costs.
  struct TooSteep {
    Node from;
    Arc arc;
  };

  bool isAdmissible() const { return tooHigh.empty(); }
  // With no arc too steep, h can be too high only if it is above 0 at a goal, which consistency forbids too.
  bool isConsistent() const { return tooHigh.empty() && tooSteep.empty(); }

  std::vector<TooHigh> tooHigh;
  std::vector<TooSteep> tooSteep;
};

EstimateFaults faultsOfEstimates(const GraphPuzzle& puzzle, std::span<const Node> goals, Scratch& scratch);

std::string explain(const GraphPuzzle& puzzle, const EstimateFaults::TooHigh& fault);
std::string explain(const GraphPuzzle& puzzle, const EstimateFaults::TooSteep& fault);

}  // namespace mazelab
