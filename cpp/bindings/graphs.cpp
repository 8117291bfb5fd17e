#include "edge/graphs.h"

#include "bindings/expose.h"
#include "edge/options.h"

namespace mazelab {
namespace {

Value estimates(OpenPuzzle& open, const Value& options) {
  if (&open.puzzle->kind() != &graphKind)
    fail("not-applicable", {"only a graph has an h of its own to judge"});
  const auto& puzzle = static_cast<const GraphPuzzle&>(*open.puzzle);
  const std::vector<Node> goals = puzzle.goalsOf(toRequest(options));
  return toValue(faultsOfEstimates(puzzle, goals, open.searcher.solver().scratch), puzzle);
}

}  // namespace

EMSCRIPTEN_BINDINGS(graphs) { emscripten::function("estimates", &onPuzzle<estimates>); }

}  // namespace mazelab
