#include "search/hierarchy_search.h"

#include <bit>
#include <utility>

namespace mazelab {
namespace {

constexpr Hop unreached = hopTo(0, beyondAnyPath);

}  // namespace

void HierarchySearch::begin(const Hierarchy& hierarchy) {
  hierarchy_ = &hierarchy;
  const State size = hierarchy.graph().size();
  // A climb that ran out of memory half way would leave its labels behind.
  for (auto& gates : gates_) gates.reserve(size - hierarchy.firstInCore());
  if (before_.size() >= 2 * size) return;
  labels_.resize(2 * size, unreached);
  waiting_.resize(size / 64 + 1);
  before_.resize(2 * size);
}

// Climbs as far as the core, wiping each label as it passes. Gives the best vertex at which the sides meet.
State HierarchySearch::climb() {
  Hop* const labels = labels_.data();
  std::uint64_t* const waiting = waiting_.data();
  const Contraction& graph = hierarchy_->graph();
  const std::size_t words = graph.size() / 64 + 1;
  const State firstInCore = hierarchy_->firstInCore();
  for (auto& gates : gates_) gates.clear();
  Cost best = beyondAnyPath;
  State top = noState;
  std::uint32_t expanded = 0;
  for (std::size_t word = graph.firstInUse / 64; word < words; ++word) {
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
        if (vertex >= firstInCore) {
          gates_[side].push_back(hopTo(vertex - firstInCore, costOf(label)));
          continue;
        }
        ++expanded;
        const Hop fromHere = hopTo(vertex, costOf(label));
        for (const Hop hop : graph.hopsFrom(vertex)) {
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
State HierarchySearch::descend(int side, State top) {
  for (State below = 0; (below = before_[2 * top + side]) != top; top = below) vertices_.push_back(below);
  return top;
}

// Replaces each shortcut by its halves, breadth first in a linked list. Depth first, every step would wait
// for the memory that the last one asked for, and then on a branch that nothing predicts.
void HierarchySearch::unpack() {
  const Contraction& graph = hierarchy_->graph();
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
    place(count, graph.linkBetween(vertices_[count], vertices_[count + 1]), count + 1);
  }
  for (const std::uint32_t* packed = packed_.data(); packed != lastPacked; ++packed, ++count) {
    const auto [link, next] = pieces[*packed];
    const auto& halves = graph.halvesOf(link);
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

const HierarchySearch::Way& HierarchySearch::finish(bool withLinks) {
  const State top = climb();
  hierarchy_->crossCore(gates_, std::min(way_.cost, beyondAnyPath), coreScratch_, crossing_);
  way_.cost = std::min(way_.cost, crossing_.cost);
  way_.expanded += crossing_.expanded;
  way_.links.clear();
  if (way_.cost == noCost || !withLinks) return way_;

  std::vector<State>& across = crossing_.vertices;
  for (State& vertex : across) vertex += hierarchy_->firstInCore();
  if (across.empty()) across.push_back(top);
  vertices_.clear();
  way_.ends[0] = descend(0, across.front());
  std::ranges::reverse(vertices_);
  for (const State vertex : across) vertices_.push_back(vertex);
  way_.ends[1] = descend(1, across.back());
  unpack();
  return way_;
}

}  // namespace mazelab
