#pragma once

#include <memory>

#include "search/summit.h"

namespace mazelab {

// Shortest paths in a contracted graph, whose edges cost a step or more. A search climbs from both ends at
// once, through the vertices in the order of their numbers, so its whole queue is one bit for each vertex.
class Hierarchy {
 public:
  struct Way {
    Cost cost = noCost;
    std::uint32_t expanded = 0;
    // The vertices by which it leaves the start and reaches the goal, and the given edges between those.
    std::array<State, 2> ends{};
    std::vector<Link> links;
  };

  Hierarchy(State vertices, std::span<const Edge> edges);
  Hierarchy(const Hierarchy&) = delete;

  // What `connect` and a way call the given vertex.
  State numberOf(State vertex) const { return graph_.numberOf[vertex]; }
  // Joins an end of the next search to a vertex: side 0 is the start, and 1 the goal.
  void connect(int side, State vertex, Cost cost) {
    Hop& label = labels_[2 * vertex + side];
    label = std::min(label, hopTo(vertex, cost));
    waiting_[vertex / 64] |= std::uint64_t{1} << vertex % 64;
  }
  // Holds until the next search. Without `withLinks` it has only its figures.
  const Way& search(bool withLinks);

 private:
  struct Piece {
    Link link;
    std::uint32_t next;
  };

  State climb();
  State descend(int side, State top);
  void unpack();

  Contraction graph_;
  std::unique_ptr<Summit> summit_;
  Summit::Gates gates_;
  // For each vertex and side: the cost, and the vertex before (or itself, next to an end).
  std::vector<Hop> labels_;
  std::vector<State> before_;
  std::vector<std::uint64_t> waiting_;
  std::vector<State> vertices_;
  std::vector<Piece> pieces_;
  std::vector<std::uint32_t> packed_;
  Way way_;
};

}  // namespace mazelab
