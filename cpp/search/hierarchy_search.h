#pragma once

#include "search/hierarchy.h"

namespace mazelab {

// Finds shortest paths in hierarchies, and owns the memory for that. A search climbs from both ends at once,
// through the vertices in the order of their numbers, so its whole queue is one bit for each vertex.
class HierarchySearch {
 public:
  struct Way {
    Cost cost = noCost;
    std::uint32_t expanded = 0;
    // The vertices by which it leaves the start and reaches the goal, and the edges and shortcuts between.
    std::array<State, 2> ends{};
    std::vector<Link> links;
  };

  // Borrows the hierarchy until `finish`.
  void begin(const Hierarchy& hierarchy);
  // Joins an end to a vertex: side 0 is the start, and 1 the goal.
  void connect(int side, State vertex, Cost cost) {
    Hop& label = labels_[2 * vertex + side];
    label = std::min(label, hopTo(vertex, cost));
    waiting_[vertex / 64] |= std::uint64_t{1} << vertex % 64;
  }
  // Holds until the next search. Without `withLinks` it has only its figures.
  const Way& finish(bool withLinks);

 private:
  State climb();
  State descend(int side, State top);

  const Hierarchy* hierarchy_ = nullptr;
  // For each vertex and side: the cost, and the vertex before (or itself, next to an end).
  std::vector<Hop> labels_;
  std::vector<std::uint64_t> waiting_;
  Gates gates_;
  CoreLandmarks::Scratch coreScratch_;
  Crossing crossing_;
  std::vector<State> vertices_;
  Way way_;
};

}  // namespace mazelab
