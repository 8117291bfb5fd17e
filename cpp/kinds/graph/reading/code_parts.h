#pragma once

#include "kinds/graph/reading/literals.h"

namespace mazelab {

// The values in some code that make up a graph, told by their names and shapes. Each may be null.
struct CodeParts {
  explicit CodeParts(const Literal& code);

  bool hasGraph() const { return neighbours != nullptr || !edges.empty() || edgeList != nullptr; }

  // Each node with its neighbours.
  const Literal* neighbours = nullptr;
  // The edges of a list, and the calls that each add one.
  const Literal* edgeList = nullptr;
  std::vector<const Literal*> edges;
  const Literal* nodes = nullptr;
  const Literal* nodeCount = nullptr;
  const Literal* estimates = nullptr;
  const Literal* positions = nullptr;
  const Literal* start = nullptr;
  const Literal* goals = nullptr;
  // LeetCode's k is a start in one problem, and a limit in others.
  const Literal* k = nullptr;
  // Where the code itself says.
  std::optional<bool> isDirected;

 private:
  void gather(const Literal& scope, int depth);
  bool takeByName(const Literal& value);
  bool takeByShape(const Literal& value);
};

}  // namespace mazelab
