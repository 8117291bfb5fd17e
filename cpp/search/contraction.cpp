#include "search/contraction.h"

#include <algorithm>
#include <numeric>

namespace mazelab {
namespace {

// The work of taking out a vertex grows with the cube of its neighbours. A low limit keeps the whole in
// proportion to the graph, and a small remainder is worth finishing.
std::size_t mostNeighboursAmong(std::size_t verticesLeft) { return verticesLeft > 1500 ? 14 : 64; }

// What is left of the graph.
class Remainder {
 public:
  Remainder(State vertices, Contraction& result)
      : result_(result), arcs_(vertices), nearby_(vertices, beyondAnyPath) {}

  void add(const Edge& edge, Link link) {
    join(edge.from, {edge.cost, edge.to, link});
    join(edge.to, {edge.cost, edge.from, link ^ 1});
  }

  std::span<const Arc> arcsOf(State vertex) const { return arcs_[vertex]; }

  // Gives the vertex the next number, and its present arcs as hops.
  void number(State vertex) {
    result_.numberOf[vertex] = result_.size();
    const auto begin = static_cast<std::uint32_t>(result_.hops.size());
    for (const Arc& arc : arcs_[vertex]) {
      result_.hops.push_back(hopTo(arc.to, arc.cost));
      result_.links.push_back(arc.link);
    }
    result_.ranges.push_back({begin, static_cast<std::uint32_t>(result_.hops.size())});
  }

  void takeOut(State vertex) {
    number(vertex);
    const std::vector<Arc> around = std::move(arcs_[vertex]);
    for (const Arc& arc : around) {
      std::vector<Arc>& back = arcs_[arc.to];
      *std::ranges::find(back, vertex, &Arc::to) = back.back();
      back.pop_back();
    }
    for (std::size_t index = 1; index < around.size(); ++index) {
      bridge(around[index], std::span(around).first(index));
    }
  }

 private:
  [[gnu::noinline]] void join(State from, Arc arc) {
    std::vector<Arc>& arcs = arcs_[from];
    const auto known = std::ranges::find(arcs, arc.to, &Arc::to);
    if (known == arcs.end()) {
      if (arcs.empty()) arcs.reserve(6);
      arcs.push_back(arc);
    } else if (arc.cost < known->cost) {
      *known = arc;
    }
  }

  // Adds a shortcut from one neighbour to each other, unless a way of one or two arcs is as good. Looking
  // further would find few more, at several times the cost.
  void bridge(const Arc& one, std::span<const Arc> others) {
    Cost* const nearby = nearby_.data();
    for (const Arc& arc : arcs_[one.to]) nearby[arc.to] = arc.cost;
    const Sides sides = result_.sidesOf(one.link);
    for (const Arc& other : others) {
      if ((sides & result_.sidesOf(other.link)) != 0) continue;
      const Cost cost = one.cost + other.cost;
      const auto isAsGood = [&](const Arc& arc) { return nearby[arc.to] + arc.cost <= cost; };
      if (nearby[other.to] <= cost || std::ranges::any_of(arcs_[other.to], isAsGood)) continue;
      add({one.to, other.to, cost}, result_.addShortcut(one.link ^ 1, other.link));
      nearby[other.to] = cost;
    }
    for (const Arc& arc : arcs_[one.to]) nearby[arc.to] = beyondAnyPath;
  }

  Contraction& result_;
  std::vector<std::vector<Arc>> arcs_;
  std::vector<Cost> nearby_;
};

}  // namespace

Job Contraction::build(State vertices, std::span<const Edge> edges) {
  numberOf.resize(vertices);
  Remainder remainder(vertices, *this);
  for (const Edge& edge : edges) {
    remainder.add(edge, addEdge(edge));
    co_yield 1;
  }
  std::vector<State> left(vertices);
  std::iota(left.begin(), left.end(), 0);
  std::vector<std::uint32_t> restsInRound(vertices);
  std::vector<std::uint32_t> height(vertices);

  // A round takes out vertices that have few neighbours and little below them, no two of them adjacent. The
  // bar rises when few pass it.
  std::size_t bar = 0;
  for (std::uint32_t round = 1, candidates = vertices; candidates > 0; ++round) {
    const std::size_t mostNeighbours = mostNeighboursAmong(left.size());
    std::size_t kept = 0;
    candidates = 0;
    for (const State vertex : left) {
      const auto arcs = remainder.arcsOf(vertex);
      candidates += static_cast<std::uint32_t>(arcs.size() <= mostNeighbours);
      if (arcs.size() > mostNeighbours || 2 * arcs.size() + height[vertex] > bar ||
          restsInRound[vertex] == round) {
        left[kept++] = vertex;
        continue;
      }
      for (const auto& arc : arcs) {
        restsInRound[arc.to] = round;
        height[arc.to] = std::max(height[arc.to], height[vertex] + 1);
      }
      const auto neighbours = static_cast<Work>(arcs.size());
      remainder.takeOut(vertex);
      co_yield 1 + neighbours* neighbours / 2;
    }
    co_yield static_cast<Work>(left.size() / 16);
    if ((left.size() - kept) * 8 < left.size()) bar += 2;
    left.resize(kept);
  }

  firstUncontracted = size();
  for (const State vertex : left) {
    remainder.number(vertex);
    co_yield 2;
  }
  for (Hop& hop : hops) hop = hopTo(numberOf[vertexOf(hop)], costOf(hop));
}

Link Contraction::linkBetween(State from, State to) const {
  std::uint32_t index = ranges[std::min(from, to)].begin;
  while (vertexOf(hops[index]) != std::max(from, to)) ++index;
  return links[index] ^ static_cast<Link>(from > to);
}

}  // namespace mazelab
