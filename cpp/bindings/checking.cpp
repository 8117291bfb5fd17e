#include "edge/checking.h"

#include "bindings/expose.h"
#include "check/check.h"
#include "check/play.h"

namespace mazelab {
namespace {

Value check(Puzzle& puzzle, const Value& options) {
  return toValue(checkAnswer(puzzle, options.text("answer").value_or(""), options));
}

Value progress(Puzzle& puzzle, const Value& options) { return toValue(referee(puzzle, options)); }

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  emscripten::function("check", &onPuzzle<check>);
  emscripten::function("referee", &onPuzzle<progress>);
}

}  // namespace mazelab
