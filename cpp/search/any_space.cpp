#include "search/any_space.h"

namespace mazelab {

Outcome AnySpace::unwatchedBreadthFirst(const Query& query, Scratch& scratch) const {
  return priced(scratch.floodFor(size()).run(*this, query));
}

Outcome AnySpace::unwatchedBestFirst(const Query& query, Scratch& scratch) const {
  Observer nobody;
  return bestFirst(*this, query, scratch, nobody);
}

Outcome AnySpace::priced(Outcome outcome) const {
  if (outcome.found()) outcome.cost = 0;
  for (std::size_t index = 1; index < outcome.path.size(); ++index) {
    outcome.cost += costOfMove(*this, outcome.path[index - 1], outcome.path[index]);
  }
  return outcome;
}

}  // namespace mazelab
