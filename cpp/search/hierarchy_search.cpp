#include "search/hierarchy_search.h"

#include <bit>

namespace mazelab {
namespace {

constexpr Hop unreached = hopTo(0, beyondAnyPath);

}  // namespace

void HierarchySearch::begin(const Hierarchy& hierarchy) {
  hierarchy_ = &hierarchy;
  const State size = hierarchy.graph().size();
  // A climb that ran out of memory half way would leave its labels behind.
  for (auto& gates : gates_) gates.reserve(size - hierarchy.firstInCore());
  if (labels_.size() >= 2 * size) return;
  waiting_.resize(size / 64 + 1);
  labels_.resize(2 * size, unreached);
}

// Climbs as far as the core, wiping each label's cost as it passes. Gives the best vertex at which the sides
// meet.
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
        const Hop label = labels[2 * vertex + side];
        labels[2 * vertex + side] = unreached + vertexOf(label);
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
  for (State below = 0; (below = vertexOf(labels_[2 * top + side])) != top; top = below)
    vertices_.push_back(below);
  return top;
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
  way_.links.resize(vertices_.size() - 1);
  for (std::size_t index = 0; index < way_.links.size(); ++index) {
    way_.links[index] = hierarchy_->graph().linkBetween(vertices_[index], vertices_[index + 1]);
  }
  return way_;
}

}  // namespace mazelab
