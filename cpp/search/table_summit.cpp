#include "search/table_summit.h"

namespace mazelab {
namespace {

// A table of about 1 MB at most: a larger one loses to the cache what it saves in climbing.
State sizeFor(State vertices) { return std::min<State>(vertices / 3, 384); }

}  // namespace

TableSummit::TableSummit(const Contraction& graph)
    : Summit(graph, graph.size() - sizeFor(graph.size())),
      size_(graph.size() - first()),
      costs_(size_ * size_, beyondAnyPath) {
  // From the top down, as a way to a higher vertex begins with a hop up.
  for (State vertex = size_; vertex-- > 0;) {
    Cost* const row = &costs_[vertex * size_];
    row[vertex] = 0;
    for (const Hop hop : graph.hopsFrom(first() + vertex)) {
      const Cost* const onward = costsFrom(vertexOf(hop) - first());
      for (State to = vertex + 1; to < size_; ++to) row[to] = std::min(row[to], costOf(hop) + onward[to]);
    }
    for (State to = vertex + 1; to < size_; ++to) costs_[to * size_ + vertex] = row[to];
  }
}

void TableSummit::findCrossing(const Gates& gates, Cost bound, Outcome& crossing) {
  std::array<State, 2> ends{};
  for (const Hop entry : gates[0]) {
    const Cost* const row = costsFrom(vertexOf(entry));
    Hop best = ~Hop{0};
    for (const Hop exit : gates[1]) {
      const Hop onward = exit + hopTo(0, row[vertexOf(exit)]);
      best = onward < best ? onward : best;
    }
    if (costOf(entry) + costOf(best) >= bound) continue;
    crossing.cost = bound = costOf(entry) + costOf(best);
    ends = {vertexOf(entry), vertexOf(best)};
  }
  if (crossing.cost == noCost) return;

  // The lower end climbs until the two meet. The start's vertices go before the others, and each new one
  // between.
  crossing.status = Outcome::Status::found;
  std::vector<State>& path = crossing.path;
  std::size_t fromStart = 0;
  for (;;) {
    const int side = ends[0] < ends[1] ? 0 : 1;
    path.insert(path.begin() + fromStart, ends[side]);
    if (ends[0] == ends[1]) return;
    fromStart += 1 - side;
    const Cost* const row = costsFrom(ends[1 - side]);
    const Hop* hop = graph_.hopsFrom(first() + ends[side]).data();
    while (costOf(*hop) + row[vertexOf(*hop) - first()] != row[ends[side]]) ++hop;
    ends[side] = vertexOf(*hop) - first();
  }
}

}  // namespace mazelab
