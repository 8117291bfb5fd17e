#include "search/core_table.h"

#include <algorithm>
#include <bit>

namespace mazelab {

CoreTable::CoreTable(const Contraction& graph)
    : graph_(graph),
      size_(std::min<State>((graph.size() - spareVertices) / 3, mostRows)),
      first_(graph.size() - size_),
      costs_(size_ * size_) {
  std::uint16_t columns = 0;
  for (const State vertex : graph.numberOf) {
    if (vertex >= first_) columnOf_[vertex - first_] = columns++;
  }
}

void CoreTable::setCost(State low, State high, Cost cost, Changes& changes) {
  if (std::exchange(costs_[low * size_ + columnOf_[high]], cost) == cost) return;
  costs_[high * size_ + columnOf_[low]] = cost;
  changes[low][high / 64] |= std::uint64_t{1} << high % 64;
  changes[high][low / 64] |= std::uint64_t{1} << low % 64;
}

Work CoreTable::fillRow(State vertex, Changes& changes) {
  const State size = size_;
  std::array<Cost, mostRows> row;
  row.fill(beyondAnyPath);
  const std::span<const Hop> hops = graph_.hopsFrom(first_ + vertex);
  for (const Hop hop : hops) {
    const Cost* const onward = costsFrom(vertexOf(hop) - first_);
    for (State to = vertex + 1; to < size; ++to)
      row[to] = std::min(row[to], costOf(hop) + onward[columnOf_[to]]);
  }
  for (State to = vertex + 1; to < size; ++to) setCost(vertex, to, row[to], changes);
  return static_cast<Work>(1 + (hops.size() + 4) * (size - vertex) / 128);
}

// Works out again only the distances that have changed from one of the vertex's higher neighbours.
Work CoreTable::mendRow(State vertex, Changes& changes) {
  const std::span<const Hop> hops = graph_.hopsFrom(first_ + vertex);
  Columns stale{};
  for (const Hop hop : hops) {
    for (std::size_t word = 0; word < stale.size(); ++word)
      stale[word] |= changes[vertexOf(hop) - first_][word];
  }
  stale[vertex / 64] &= ~std::uint64_t{1} << vertex % 64;
  std::size_t count = 0;
  for (State word = vertex / 64; word < stale.size(); ++word) {
    for (std::uint64_t bits = stale[word]; bits != 0; bits &= bits - 1, ++count) {
      const State to = 64 * word + std::countr_zero(bits);
      const Cost* const onward = costsFrom(to);
      Cost least = beyondAnyPath;
      for (const Hop hop : hops)
        least = std::min(least, costOf(hop) + onward[columnOf_[vertexOf(hop) - first_]]);
      setCost(vertex, to, least, changes);
    }
  }
  return static_cast<Work>(1 + hops.size() * count / 64);
}

// From the top down, as a way to a higher vertex begins with a hop up.
Job CoreTable::build() {
  Changes changes(size_);
  for (State vertex = size_; vertex-- > 0;) co_yield fillRow(vertex, changes);
}

Job CoreTable::repair(std::span<const State> changed) {
  if (changed.back() < first_) co_return;
  Changes changes(size_);
  for (State vertex = changed.back() + 1 - first_; vertex-- > 0;) {
    const bool hasNewHops = std::ranges::binary_search(changed, first_ + vertex);
    const Work work = hasNewHops ? fillRow(vertex, changes) : mendRow(vertex, changes);
    co_yield work;
  }
}

// Keeps the cheapest gate, drops those that are reached as cheaply through it, and so on until few are left.
void CoreTable::dropDominated(std::vector<Hop>& gates) const {
  Hop* kept = gates.data();
  Hop* end = kept + gates.size();
  for (Hop cheapest = std::ranges::min(gates); end - kept > fewGates; ++kept) {
    const Cost* const row = costsFrom(vertexOf(cheapest));
    Hop next = ~Hop{0};
    Hop* out = kept;
    for (const Hop gate : std::span(kept, end)) {
      const bool stays = costOf(gate) < costOf(cheapest) + row[columnOf_[vertexOf(gate)]];
      *out = gate;
      out += static_cast<int>(stays);
      next = std::min(next, stays ? gate : ~Hop{0});
    }
    *out = *kept;
    *kept = std::exchange(cheapest, next);
    end = out + 1;
  }
  gates.resize(end - gates.data());
}

void CoreTable::cross(Gates& gates, Cost bound, Crossing& crossing) const {
  for (std::vector<Hop>& side : gates) dropDominated(side);
  std::array<State, 2> ends{};
  for (const Hop entry : gates[0]) {
    const Cost* const row = costsFrom(vertexOf(entry));
    Hop best = ~Hop{0};
    for (const Hop exit : gates[1]) {
      const Hop onward = exit + hopTo(0, row[columnOf_[vertexOf(exit)]]);
      best = onward < best ? onward : best;
    }
    if (costOf(entry) + costOf(best) >= bound) continue;
    crossing.cost = bound = costOf(entry) + costOf(best);
    ends = {vertexOf(entry), vertexOf(best)};
  }
  if (crossing.cost != noCost) listVertices(ends, crossing.vertices);
}

// The lower end climbs until the two meet. The start's vertices go before the others, and each new one
// between.
void CoreTable::listVertices(std::array<State, 2> ends, std::vector<State>& vertices) const {
  for (std::size_t fromStart = 0;;) {
    const int side = ends[0] < ends[1] ? 0 : 1;
    vertices.insert(vertices.begin() + fromStart, ends[side]);
    if (ends[0] == ends[1]) return;
    fromStart += 1 - side;
    const Cost* const row = costsFrom(ends[1 - side]);
    const Hop* hop = graph_.hopsFrom(first_ + ends[side]).data();
    while (costOf(*hop) + row[columnOf_[vertexOf(*hop) - first_]] != row[columnOf_[ends[side]]]) ++hop;
    ends[side] = vertexOf(*hop) - first_;
  }
}

}  // namespace mazelab
