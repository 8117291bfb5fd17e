#pragma once

#include "mazelab/searcher.h"

namespace mazelab {

// The part of a space that one search looks at, as plain lists for a student's program to search again.
struct SearchedGraph {
  static constexpr std::size_t mostNodes = 20'000;

  struct Node {
    std::string name;
    // Each move's node and cost. A node that was expanded from the goal has the moves into it.
    std::vector<std::pair<std::size_t, Cost>> moves;
    Cost estimate = 0;
    bool isGoal = false;
  };

  // In the order that settles the last ties: that of the states, or of the alphabet where that is the rule.
  std::vector<Node> nodes;
  std::vector<std::size_t> starts;
  // The cost that reads as 1. Costs stay whole, so that a program's sums tie where the engine's do.
  Cost one = 1;
};

SearchedGraph searchedGraph(Searcher& searcher, const Request& request);

}  // namespace mazelab
