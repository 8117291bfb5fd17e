#pragma once

#include "kinds/graph/arcs.h"
#include "mazelab/request.h"
#include "model/kind.h"

namespace mazelab {

extern const Kind graphKind;

// A place is a node. A graph may lack its start or its goals, which a request must then give.
class GraphPuzzle final : public Puzzle {
 public:
  explicit GraphPuzzle(Graph written);
  static std::unique_ptr<Puzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return graphKind; }
  std::string text() const override { return writeGraph(graph); }
  void describe(FieldVisitor visit) const override;
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;

  // These refuse an end that is unknown or missing. `role` names it in the error.
  Node nodeAt(const PlaceName& name, std::string_view role) const;
  Node startOf(const Request& request) const;
  std::vector<Node> goalsOf(const Request& request) const;

  const Graph graph;
  const CostUnit unit;
  const Arcs arcs;
  // The graph's h in that unit.
  const std::vector<Cost> estimates;
};

}  // namespace mazelab
