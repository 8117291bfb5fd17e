#include "check/variant.h"
#include "formats/text/text.h"
#include "kinds/graph/graph_puzzle.h"

namespace mazelab {
namespace {

using Visitor = Space::Visitor;

// Moves along the arcs whose edges pass a test.
void visitArcs(const GraphPuzzle& map, Node from, Visitor visit, FunctionRef<bool(const Arc&)> isTaken) {
  for (const Arc& arc : map.arcs.from(from)) {
    if (isTaken(arc)) visit(arc.edge, arc.to, arc.cost);
  }
}

void unguided(const GraphPuzzle& /*map*/, Variant& variant) { variant.method = Method(Algorithm::dijkstra); }

void asWritten(const GraphPuzzle& map, const Variant& /*variant*/, Node from, Visitor visit) {
  visitArcs(map, from, visit, [&](const Arc& arc) { return map.graph.edges[arc.edge].from == from; });
}

void bothWays(const GraphPuzzle& /*map*/, const Variant& variant, Node from, Visitor visit) {
  variant.truth.forEachMove(from, visit);
  variant.truth.forEachMoveInto(from, visit);
}

void lastOfParallels(const GraphPuzzle& map, const Variant& /*variant*/, Node from, Visitor visit) {
  std::unordered_map<Node, std::uint32_t> lastEdgeTo;
  for (const Arc& arc : map.arcs.from(from)) lastEdgeTo[arc.to] = arc.edge;
  visitArcs(map, from, visit, [&](const Arc& arc) { return lastEdgeTo[arc.to] == arc.edge; });
}

void withoutFreeEdges(const GraphPuzzle& map, const Variant& /*variant*/, Node from, Visitor visit) {
  visitArcs(map, from, visit, [](const Arc& arc) { return arc.cost > 0; });
}

void withWholeCosts(const GraphPuzzle& map, const Variant& /*variant*/, Node from, Visitor visit) {
  for (const Arc& arc : map.arcs.from(from)) visit(arc.edge, arc.to, arc.cost - arc.cost % map.unit.one);
}

void withUnitCosts(const GraphPuzzle& map, const Variant& /*variant*/, Node from, Visitor visit) {
  for (const Arc& arc : map.arcs.from(from)) visit(arc.edge, arc.to, map.unit.one);
}

void breadthFirst(const GraphPuzzle& /*map*/, Variant& variant) {
  reorder(variant);
  variant.method = Method(Algorithm::bfs);
}

// The odd forms are A*, where the graph has an h that it could trust.
void searchInOrder(const GraphPuzzle& map, Variant& variant) {
  const bool isGuided = variant.form % 2 == 1;
  reorder(variant);
  variant.method = Method(isGuided ? Algorithm::astar : Algorithm::dijkstra);
  variant.applies = !isGuided || (!map.estimates.empty() && variant.truth.whyEstimateOvershoots.empty());
}

void markWhenQueued(const GraphPuzzle& map, Variant& variant) {
  searchInOrder(map, variant);
  variant.marksWhenQueued = true;
}

// The first way to a goal stands, as if the search had ended there.
void stopWhenQueued(const GraphPuzzle& map, Variant& variant) {
  searchInOrder(map, variant);
  variant.moves = [&variant](Node from, Visitor visit) {
    const SearchTree& tree = variant.question.solver.scratch.tree;
    if (std::ranges::any_of(variant.goals, [&](Node goal) { return tree.reached(goal); })) return;
    variant.truth.forEachMove(from, visit);
  };
}

template <bool reopens>
void trustEstimates(const GraphPuzzle& /*map*/, Variant& variant) {
  reorder(variant);
  variant.method = Method(Algorithm::astar);
  variant.method.ranking.reopens = reopens;
  variant.applies = !variant.truth.whyEstimateOvershoots.empty();
}

constexpr const char* detour = "S -- G 5\nS -- A 1\nA -- G 1\nstart = S\ngoal = G\n";

constexpr MistakeOn<GraphPuzzle> mistakes[] = {
    {"goal-when-queued", "Stopping when the goal is queued",
     "A cheaper way to the goal may still turn up. Stop when the goal leaves the queue.", detour, nullptr,
     stopWhenQueued, 2},
    {"marked-when-queued", "Nodes marked when they are queued",
     "The first way to a node need not be the cheapest. Queue it again when a cheaper way turns up, and mark "
     "it only when it leaves the queue.",
     detour, nullptr, markWhenQueued, 2},
    {"fewest-edges", "The fewest edges, not the least cost",
     "Breadth-first search ignores the costs. Take the node with the least cost so far from a priority "
     "queue.",
     detour, nullptr, breadthFirst, 4},
    {"edges-counted", "Edges counted, not their costs", "Add each edge's cost to the cost so far, and not 1.",
     "S -- G 5\nstart = S\ngoal = G\n", withUnitCosts, unguided},
    {"inadmissible", "An h that is too high",
     "A* finds the best path only if h is never above the true cost to the goal.",
     "S -- G 5\nS -- A 1\nA -- G 1\nh(A) = 9\nstart = S\ngoal = G\n", nullptr, trustEstimates<true>},
    {"not-reopened", "Nodes never reopened",
     "Where h is not consistent, a cheaper way to an expanded node must queue it again.",
     "S -> A 1\nS -> B 4\nA -> B 1\nB -> G 4\nh(A) = 5\nstart = S\ngoal = G\n", nullptr,
     trustEstimates<false>},
    {"one-way-only", "Two-way edges added one way",
     "An undirected edge belongs in the neighbours of both its ends.",
     "S -- A 1\nG -- A 1\nS -- G 5\nstart = S\ngoal = G\n", asWritten, unguided},
    {"direction-ignored", "One-way edges taken both ways",
     "A directed edge belongs only in the neighbours of the node that it leaves.",
     "G -> S 1\nS -> G 5\nstart = S\ngoal = G\n", bothWays, unguided},
    {"parallel-overwritten", "A parallel edge overwritten",
     "Of two edges between the same nodes, keep the cheaper, or keep both.",
     "S -- G 1\nS -- G 5\nstart = S\ngoal = G\n", lastOfParallels, unguided},
    {"zero-as-missing", "A cost of 0 taken for no edge",
     "An edge may cost nothing. Mark a missing edge with None or infinity, and test for that.",
     "S -- A 0\nA -- G 1\nS -- G 5\nstart = S\ngoal = G\n", withoutFreeEdges, unguided},
    {"decimals-dropped", "Decimals dropped",
     "Read and add the costs as floating-point numbers, and not as integers.",
     "S -- G 1.5\nstart = S\ngoal = G\n", withWholeCosts, unguided},
};

bool isInWord(char byte) { return isLetter(byte) || isDigit(byte) || byte == '_'; }

// The names that are more than one word or number, such as "Rimnicu Vilcea" and "n_1", are found by their
// lengths.
std::function<std::size_t(std::string_view)> finderOfLongNames(const NodeNames& names) {
  std::array<bool, NodeNames::longestName + 1> hasLength{};
  const auto isPlain = [](std::string_view name) {
    return std::ranges::all_of(name, isDigit) || (std::ranges::all_of(name, isLetter) && name != "v");
  };
  for (const std::string& name : names.all()) hasLength[name.size()] |= !isPlain(name);
  return [&names, hasLength, isPlain](std::string_view text) {
    std::size_t length = std::min(text.size(), NodeNames::longestName);
    for (; length > 0; --length) {
      if (!hasLength[length] || (length < text.size() && isInWord(text[length]))) continue;
      const std::string name(text.substr(0, length));
      if (!isPlain(name) && names.find(name) != noState) break;
    }
    return length;
  };
}

}  // namespace

Rulebook GraphPuzzle::rulebook() const {
  return {.mistakes = mistakesOn(*this, mistakes),
          .trap = "S -- A 1\nS -- B 2\nA -- G 9\nB -- G 2\nh(A) = 1\nh(B) = 2\nstart = S\ngoal = G\n",
          .lengthOfName = finderOfLongNames(graph.names)};
}

}  // namespace mazelab
