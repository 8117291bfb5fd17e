#include "mazelab/puzzle.h"

namespace mazelab {

void Puzzle::edit(std::span<const Change> /*changes*/) {
  fail("not-applicable", {"only mazes and hills are edited in place: open the changed board instead"});
}

}  // namespace mazelab
