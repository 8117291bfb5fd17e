#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/job.h"
#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

// An edge walked one way: twice the edge's number, and one more for the way back.
using Link = std::uint32_t;
// Links from this one on are shortcuts.
inline constexpr Link firstShortcut = Link{1} << 31;

// A cost above a vertex in one word, so that taking the lesser of two also takes its vertex.
using Hop = std::uint64_t;
inline constexpr int vertexBits = 20;
// The lowest numbers are kept for the vertices that repairs add.
inline constexpr State spareVertices = 2048;
inline constexpr State mostVertices = (State{1} << vertexBits) - spareVertices;
// No shortest path costs this much, and the sum of two lesser costs still fits in a hop.
inline constexpr Cost beyondAnyPath = Cost{1} << (63 - vertexBits);
static_assert(maxStates * stepCost < beyondAnyPath);

constexpr Hop hopTo(State vertex, Cost cost) { return cost << vertexBits | vertex; }
constexpr State vertexOf(Hop hop) { return hop % (Hop{1} << vertexBits); }
constexpr Cost costOf(Hop hop) { return hop >> vertexBits; }

// The sides by which a way leaves a vertex, as bits. A path that comes and goes by a common side doubles
// back, and so is never a shortest one.
using Sides = std::uint8_t;

struct Edge {
  State from;
  State to;
  Cost cost;
  // At `from` and at `to`.
  std::array<Sides, 2> sides{};
};

// An edge or a shortcut, as one of its ends sees it.
struct Arc {
  Cost cost;
  State to;
  Link link;
};

// A contraction hierarchy. Vertices were taken out of an undirected graph one by one, with shortcuts to keep
// the distances between the rest, and are renumbered in that order. So some shortest path between any two
// goes only up in number and then only down, but for a stretch among the vertices that had too many
// neighbours to take out.
struct Contraction {
  struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  // Borrows the edges until it is done.
  Job build(State vertices, std::span<const Edge> edges);

  State size() const { return static_cast<State>(ranges.size()); }
  // To higher vertices, and among the uncontracted to all neighbours.
  std::span<const Hop> hopsFrom(State vertex) const {
    return {hops.data() + ranges[vertex].begin, hops.data() + ranges[vertex].end};
  }
  Link linkBetween(State from, State to) const;
  // These two give out the next link. Edges are numbered in the order in which they come.
  Link addEdge(const Edge& edge) {
    for (const Sides end : edge.sides) sides[0].push_back(end);
    return static_cast<Link>(sides[0].size() - 2);
  }
  Link addShortcut(Link first, Link second) {
    for (const Link end : {first, second ^ 1}) sides[1].push_back(sidesOf(end));
    shortcuts.push_back({first, second});
    return firstShortcut + 2 * static_cast<Link>(shortcuts.size() - 1);
  }
  const std::array<Link, 2>& halvesOf(Link shortcut) const {
    return shortcuts[(shortcut - firstShortcut) / 2];
  }
  // At the vertex that the link leaves.
  Sides sidesOf(Link link) const { return sides[link / firstShortcut][link % firstShortcut]; }

  // For each vertex as `build` was given it.
  std::vector<State> numberOf;
  State firstInUse = spareVertices;
  State firstUncontracted = 0;
  // For each vertex, its part of `hops` and `links`.
  std::vector<Range> ranges = std::vector<Range>(spareVertices);
  std::vector<Hop> hops;
  std::vector<Link> links;
  std::vector<std::array<Link, 2>> shortcuts;
  // For the links of edges, and of shortcuts.
  std::array<std::vector<Sides>, 2> sides;
};

}  // namespace mazelab
