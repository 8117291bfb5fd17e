#include <gtest/gtest.h>

#include "base/random.h"
#include "search/hierarchy_search.h"

namespace mazelab {
namespace {

std::vector<Link> edgesAlong(std::vector<Link> links, const Contraction& graph) {
  for (std::size_t index = 0; index < links.size();) {
    const Link link = links[index];
    if (link < firstShortcut) {
      ++index;
      continue;
    }
    const Link back = link % 2;
    links[index] = graph.halvesOf(link)[1 - back] ^ back;
    links.insert(links.begin() + index, graph.halvesOf(link)[back] ^ back);
  }
  return links;
}

// Vertex to vertex, and from and to ends that join several vertices which the graph itself may not.
void expectExact(State vertices, const std::vector<Edge>& edges, Random& random) {
  Hierarchy hierarchy;
  hierarchy.build(vertices, edges).finish();
  const std::vector<State>& numberOf = hierarchy.graph().numberOf;
  HierarchySearch search;
  for (int query = 0; query < 40; ++query) {
    search.begin(hierarchy);
    std::array<std::vector<Cost>, 2> gates;
    for (int side = 0; side < 2; ++side) {
      gates[side].assign(vertices, beyondAnyPath);
      for (int count = random.between(1, 4); count > 0; --count)
        gates[side][random.below(vertices)] = random.below(9) * stepCost;
      for (State vertex = 0; vertex < vertices; ++vertex) {
        if (gates[side][vertex] != beyondAnyPath) search.connect(side, numberOf[vertex], gates[side][vertex]);
      }
    }
    std::vector<Cost> costs = gates[0];
    for (std::vector<Cost> before; before != costs;) {
      before = costs;
      for (const auto& [from, to, cost, sides] : edges) {
        costs[to] = std::min(costs[to], costs[from] + cost);
        costs[from] = std::min(costs[from], costs[to] + cost);
      }
    }
    Cost best = beyondAnyPath;
    for (State vertex = 0; vertex < vertices; ++vertex)
      best = std::min(best, costs[vertex] + gates[1][vertex]);

    const HierarchySearch::Way& way = search.finish(true);
    ASSERT_EQ(way.cost, best == beyondAnyPath ? noCost : best);
    if (way.cost == noCost) continue;
    State here = 0;
    while (numberOf[here] != way.ends[0]) ++here;
    Cost walked = gates[0][here];
    for (const Link link : edgesAlong(way.links, hierarchy.graph())) {
      const Edge& edge = edges[link / 2];
      ASSERT_EQ(here, link % 2 == 0 ? edge.from : edge.to);
      here = link % 2 == 0 ? edge.to : edge.from;
      walked += edge.cost;
    }
    ASSERT_EQ(numberOf[here], way.ends[1]);
    ASSERT_EQ(walked + gates[1][here], best);
  }
}

std::vector<Edge> randomEdges(State vertices, State count, Random& random) {
  std::vector<Edge> edges;
  while (edges.size() < count) {
    const State from = random.below(vertices);
    edges.push_back(
        {from, (from + 1 + random.below(vertices - 1)) % vertices, random.between(1, 60) * stepCost});
  }
  return edges;
}

TEST(Hierarchy, IsExactOnSparseGraphs) {
  Random random(8);
  for (int round = 0; round < 40; ++round) {
    const State vertices = random.between(2, 120);
    expectExact(vertices, randomEdges(vertices, random.below(3 * vertices), random), random);
  }
}

TEST(Hierarchy, IsExactOnAGraphWithACore) {
  Random random(9);
  const std::vector<Edge> edges = randomEdges(1800, 16'000, random);
  Contraction graph;
  graph.build(1800, edges).finish();
  ASSERT_GT(graph.firstUncontracted, spareVertices);
  ASSERT_LT(graph.firstUncontracted, graph.size());
  expectExact(1800, edges, random);
}

}  // namespace
}  // namespace mazelab
