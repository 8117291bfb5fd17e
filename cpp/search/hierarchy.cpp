#include "search/hierarchy.h"

#include <bit>
#include <utility>

#include "search/landmark_summit.h"
#include "search/table_summit.h"

namespace mazelab {
namespace {

constexpr Hop unreached = hopTo(0, beyondAnyPath);

std::unique_ptr<Summit> summitOf(const Contraction& graph) {
  if (graph.firstInCore < graph.size()) return std::make_unique<LandmarkSummit>(graph);
  return std::make_unique<TableSummit>(graph);
}

}  // namespace

Hierarchy::Hierarchy(State vertices, std::span<const Edge> edges)
    : graph_(vertices, edges),
      summit_(summitOf(graph_)),
      labels_(2 * vertices, unreached),
      before_(2 * vertices),
      waiting_(vertices / 64 + 1) {
  // A climb that ran out of memory half way would leave its labels behind.
  for (auto& gates : gates_) gates.reserve(vertices - summit_->first());
}

// Climbs as far as the summit, wiping each label as it passes. Gives the best vertex at which the sides meet.
State Hierarchy::climb() {
  Hop* const labels = labels_.data();
  std::uint64_t* const waiting = waiting_.data();
  const std::size_t words = waiting_.size();
  const State firstInSummit = summit_->first();
  for (auto& gates : gates_) gates.clear();
  Cost best = beyondAnyPath;
  State top = noState;
  std::uint32_t expanded = 0;
  for (std::size_t word = 0; word < words; ++word) {
    while (waiting[word] != 0) {
      const auto vertex = static_cast<State>(64 * word + std::countr_zero(waiting[word]));
      waiting[word] &= waiting[word] - 1;
      const Cost through = costOf(labels[2 * vertex]) + costOf(labels[2 * vertex + 1]);
      if (through < best) {
        best = through;
        top = vertex;
      }
      for (int side = 0; side < 2; ++side) {
        const Hop label = std::exchange(labels[2 * vertex + side], unreached);
        before_[2 * vertex + side] = vertexOf(label);
        if (costOf(label) >= best) continue;
        if (vertex >= firstInSummit) {
          gates_[side].push_back(hopTo(vertex - firstInSummit, costOf(label)));
          continue;
        }
        ++expanded;
        const Hop fromHere = hopTo(vertex, costOf(label));
        for (const Hop hop : graph_.hopsFrom(vertex)) {
          const State next = vertexOf(hop);
          const Hop known = labels[2 * next + side];
          const Hop offered = fromHere + (hop - next);
          labels[2 * next + side] = offered < known ? offered : known;
          waiting[next / 64] |= std::uint64_t{1} << next % 64;
        }
      }
    }
  }
  way_.cost = top == noState ? noCost : best;
  way_.expanded = expanded;
  return top;
}

// Lists the vertices below `top` on the way to one end, and gives the last.
State Hierarchy::descend(int side, State top) {
  for (State below = 0; (below = before_[2 * top + side]) != top; top = below) vertices_.push_back(below);
  return top;
}

// Replaces each shortcut by its halves, breadth first in a linked list. Depth first, every step would wait
// for the memory that the last one asked for, and then on a branch that nothing predicts.
void Hierarchy::unpack() {
  const Link firstShortcut = graph_.firstShortcut;
  const std::size_t mostLinks = way_.cost / stepCost + 1;
  if (pieces_.size() < mostLinks) {
    pieces_.resize(mostLinks);
    packed_.resize(mostLinks);
  }
  Piece* const pieces = pieces_.data();
  std::uint32_t* lastPacked = packed_.data();
  const auto place = [&](std::uint32_t index, Link link, std::uint32_t next) {
    pieces[index] = {link, next};
    *lastPacked = index;
    lastPacked += static_cast<int>(link >= firstShortcut);
  };
  std::uint32_t count = 0;
  for (; count + 1 < vertices_.size(); ++count) {
    place(count, graph_.linkBetween(vertices_[count], vertices_[count + 1]), count + 1);
  }
  for (const std::uint32_t* packed = packed_.data(); packed != lastPacked; ++packed, ++count) {
    const auto [link, next] = pieces[*packed];
    const auto& halves = graph_.shortcuts[(link - firstShortcut) / 2];
    const Link back = link % 2;
    place(*packed, halves[back] ^ back, count);
    place(count, halves[1 - back] ^ back, next);
  }
  way_.links.resize(count);
  std::uint32_t index = 0;
  for (Link& link : way_.links) {
    link = pieces[index].link;
    index = pieces[index].next;
  }
}

const Hierarchy::Way& Hierarchy::search(bool withLinks) {
  const State top = climb();
  const Outcome& crossing = summit_->cross(gates_, std::min(way_.cost, beyondAnyPath));
  way_.cost = std::min(way_.cost, crossing.cost);
  way_.expanded += crossing.expanded;
  way_.links.clear();
  if (way_.cost == noCost || !withLinks) return way_;

  const std::span<const State> across = crossing.found() ? crossing.path : std::span(&top, 1);
  vertices_.clear();
  way_.ends[0] = descend(0, across.front());
  std::ranges::reverse(vertices_);
  for (const State vertex : across) vertices_.push_back(vertex);
  way_.ends[1] = descend(1, across.back());
  unpack();
  return way_;
}

}  // namespace mazelab
