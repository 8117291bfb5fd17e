// The calls of a program that asks one map many questions.
#include "bindings/expose.h"
#include "edge/options.h"
#include "edge/solving.h"

namespace mazelab {
namespace {

Value prepare(OpenPuzzle& open, const Value& options) {
  open.searcher.prepare(toRequest(options));
  return {};
}

Value batch(OpenPuzzle& open, const Value& options) { return solveMany(open.searcher, options); }

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  emscripten::function("prepare", &onPuzzle<prepare>);
  emscripten::function("solveMany", &onPuzzle<batch>);
}

}  // namespace mazelab
