#include "search/any_space.h"

namespace mazelab {

Outcome AnySpace::unwatchedBreadthFirst(const Query& query, Scratch& scratch) const {
  Observer nobody;
  return breadthFirst(*this, query, scratch, nobody);
}

Outcome AnySpace::unwatchedBestFirst(const Query& query, Scratch& scratch) const {
  Observer nobody;
  return bestFirst(*this, query, scratch, nobody);
}

}  // namespace mazelab
