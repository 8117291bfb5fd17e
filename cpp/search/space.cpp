#include "search/space.h"

#include "search/graph_search.h"

namespace mazelab {

void Space::toPlaces(std::vector<State>& path) const {
  if (statesArePlaces) return;
  for (State& state : path) state = placeOf(state);
}

Outcome Space::breadthFirst(const Query& query, Scratch& scratch) const {
  std::optional<Outcome> flooded = flood(query, scratch);
  if (!flooded) {
    Observer nobody;
    return finish(GraphSearch(*this, query, emptyTree(scratch), OldestFirst(scratch), nobody));
  }
  const std::vector<State>& path = flooded->path;
  if (flooded->found()) flooded->cost = 0;
  for (std::size_t index = 1; index < path.size(); ++index)
    flooded->cost += costOfMove(path[index - 1], path[index]);
  return std::move(*flooded);
}

Outcome Space::bestFirst(const Query& query, Scratch& scratch) const {
  Observer nobody;
  return finish(GraphSearch(*this, query, emptyTree(scratch), BestFirst(scratch, query, unit), nobody));
}

Cost Space::costOfMove(State from, State to) const {
  Cost least = noCost;
  forEachMove(from, [&](Move, State next, Cost step) {
    if (next == to) least = std::min(least, step);
  });
  return least;
}

}  // namespace mazelab
