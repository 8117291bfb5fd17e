#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/state.h"
#include "search/cost.h"

namespace mazelab {

// An edge walked one way: twice the edge's number, and one more for the way back.
using Link = std::uint32_t;

// A cost above a vertex in one word, so that taking the lesser of two also takes its vertex.
using Hop = std::uint64_t;
inline constexpr int vertexBits = 20;
inline constexpr State mostVertices = (State{1} << vertexBits) - 1;
// No shortest path costs this much, and the sum of two lesser costs still fits in a hop.
inline constexpr Cost beyondAnyPath = Cost{1} << (63 - vertexBits);
static_assert(maxStates * stepCost < beyondAnyPath);

constexpr Hop hopTo(State vertex, Cost cost) { return cost << vertexBits | vertex; }
constexpr State vertexOf(Hop hop) { return hop & mostVertices; }
constexpr Cost costOf(Hop hop) { return hop >> vertexBits; }

struct Edge {
  State from;
  State to;
  Cost cost;
};

// A contraction hierarchy. Vertices were taken out of an undirected graph one by one, with shortcuts to keep
// the distances between the rest, and are renumbered in that order. So some shortest path between any two
// goes only up in number and then only down, but for a stretch within the core: the vertices that had too
// many neighbours to take out.
struct Contraction {
  Contraction(State vertices, std::span<const Edge> edges);

  State size() const { return static_cast<State>(numberOf.size()); }
  // To higher vertices, and within the core to all neighbours.
  std::span<const Hop> hopsFrom(State vertex) const {
    return {hops.data() + firstHop[vertex], hops.data() + firstHop[vertex + 1]};
  }
  Link linkBetween(State from, State to) const;

  std::vector<State> numberOf;
  State firstInCore = 0;
  std::vector<std::uint32_t> firstHop;
  std::vector<Hop> hops;
  std::vector<Link> links;
  // Shortcuts are numbered after the given edges, and each stands for two links.
  Link firstShortcut;
  std::vector<std::array<Link, 2>> shortcuts;
};

}  // namespace mazelab
