#pragma once

#include "search/contraction.h"
#include "search/heap.h"

namespace mazelab {

// Changes the edges of a contracted graph, and keeps the order of its vertices. A contraction is right while
// every shortcut is made of two present arcs, and every valley (two arcs up from one vertex) doubles back or
// has a witness: a way of one or two arcs among higher vertices that costs no more. So a change looks only at
// nearby valleys.
class ContractionRepair {
 public:
  // Borrows the graph.
  explicit ContractionRepair(Contraction& graph) : graph_(graph) {}

  // Comes first, once.
  Job load();

  // Up and down, the highest neighbour first.
  std::span<const Arc> arcsOf(State vertex) const { return arcs_[vertex]; }
  // Also removes the shortcuts that are made of it.
  void remove(State one, State other);
  // The edge must be a shortest way between its ends.
  void add(const Edge& edge);
  // Makes the graph right again after those. Lists the vertices whose hops now differ in `changed`.
  Job restore(std::vector<State>& changed);

 private:
  const Arc* find(State from, State to) const;
  std::span<const Arc> arcsAbove(State vertex, State floor) const;
  void put(const Edge& edge, Link link);
  void suspect(State valley, State end) { suspects_.push({valley, end}); }
  Work suspectValleysAt(State end, State lostNeighbour);
  Work bridge(State valley, State end);
  bool publish(State vertex);

  Contraction& graph_;
  std::vector<std::vector<Arc>> arcs_;
  std::vector<Cost> nearby_;
  std::vector<Edge> removed_;
  std::vector<State> touched_;
  // Valleys that may lack a witness, by their bottom and one end. The lowest is bridged first.
  Heap suspects_;
};

}  // namespace mazelab
