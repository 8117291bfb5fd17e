#pragma once

#include <functional>

#include "kinds/graph/arcs.h"
#include "search/space.h"

namespace mazelab {

// A graph's rules: a move follows an arc, and is known by its edge. They borrow all that they hold.
struct EdgeRules {
  State size() const { return arcs.nodes(); }
  void forEachMove(Node from, const auto& visit) const {
    const std::span<const Arc> leaving = arcs.from(from);
    for (std::size_t count = 0; count < leaving.size(); ++count) {
      const Arc& arc = leaving[feedsStack ? leaving.size() - 1 - count : count];
      visit(arc.edge, arc.to, arc.cost);
    }
  }
  void forEachMoveInto(Node to, const auto& visit) const {
    for (const Arc& arc : arcsInto().from(to)) visit(arc.edge, arc.to, arc.cost);
  }
  Cost estimate(Node from) const { return estimates.empty() ? 0 : estimates[from]; }
  std::string nameOfMove(Node from, Move edge) const;
  std::string whyNot(Node from, Node to) const;

  const Graph& graph;
  const Arcs& arcs;
  // Few searches step backward, so these arcs are made when first asked for.
  std::function<const Arcs&()> arcsInto;
  std::span<const Cost> estimates;
  // A stack gives back last what it was given first, so a depth-first search is given the arcs in reverse.
  bool feedsStack = false;
};

std::unique_ptr<Space> spaceOfEdges(EdgeRules rules, CostUnit unit, std::span<const Node> starts,
                                    std::span<const Node> goals);

}  // namespace mazelab
