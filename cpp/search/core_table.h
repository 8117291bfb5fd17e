#pragma once

#include "search/contraction.h"

namespace mazelab {

// The core of a hierarchy is its top, through which most long paths lead. These are the vertices at which the
// start and the goal reach it, counted from its first, and at what cost.
using Gates = std::array<std::vector<Hop>, 2>;

// The best way through a core from gate to gate.
struct Crossing {
  Cost cost = noCost;
  // Counted from the core's first.
  std::vector<State> vertices;
  std::uint32_t expanded = 0;
};

// The core of a fully contracted graph, as a table of the distances between all its vertices.
class CoreTable {
 public:
  // Borrows the graph.
  explicit CoreTable(const Contraction& graph);

  State first() const { return first_; }
  Job build();
  // After the hops of these vertices have changed: one or more, in rising order.
  Job repair(std::span<const State> changed);
  // Leaves the crossing as it is unless there is one that costs less than `bound`.
  void cross(Gates& gates, Cost bound, Crossing& crossing) const;

 private:
  // A table of about 1 MB: a larger one loses to the cache what it saves in climbing.
  static constexpr State mostRows = 384;
  // With no more on a side, trying every pair is quicker than thinning them out.
  static constexpr int fewGates = 20;

  // For each row, a bit for each distance in it that has changed.
  using Columns = std::array<std::uint64_t, mostRows / 64>;
  using Changes = std::vector<Columns>;

  void setCost(State low, State high, Cost cost, Changes& changes);
  Work fillRow(State vertex, Changes& changes);
  Work mendRow(State vertex, Changes& changes);
  // By column.
  const Cost* costsFrom(State vertex) const { return &costs_[vertex * size_]; }
  void dropDominated(std::vector<Hop>& gates) const;
  void listVertices(std::array<State, 2> ends, std::vector<State>& vertices) const;

  const Contraction& graph_;
  State size_;
  State first_;
  // For each vertex. Columns are in the order in which the graph was given its vertices, so that where near
  // ones come together there, a search reads few cache lines of each row.
  std::array<std::uint16_t, mostRows> columnOf_{};
  std::vector<Cost> costs_;
};

}  // namespace mazelab
