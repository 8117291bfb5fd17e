#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/state.h"

namespace mazelab {

using Node = State;

// Named nodes, numbered in the order in which they were added.
class NodeNames {
 public:
  static constexpr Node mostNodes = 1 << 22;
  static constexpr std::size_t longestName = 200;

  // Why this cannot be a name; empty where it can.
  static std::string_view faultOf(std::string_view name);

  Node size() const { return static_cast<Node>(names_.size()); }
  const std::string& operator[](Node node) const { return names_[node]; }
  const std::vector<std::string>& all() const { return names_; }
  // noState where there is none.
  Node find(const std::string& name) const;
  // The node of this name, which is added if it is new.
  Node add(const std::string& name);

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, Node> nodes_;
};

// A weighted graph as it was written.
struct Graph {
  static constexpr double greatestNumber = 1e12;

  struct Edge {
    Node from;
    Node to;
    double cost;
    bool isOneWay;
  };

  NodeNames names;
  std::vector<Edge> edges;
  // Empty, or each node's estimate of its cost to the goal.
  std::vector<double> h;
  // Empty, or x and y of each node.
  std::vector<double> positions;
  Node start = noState;
  std::vector<Node> goals;
};

// Mazelab's own text for a graph.
std::string writeGraph(const Graph& graph);

}  // namespace mazelab
