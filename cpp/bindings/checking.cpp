#include "bindings/expose.h"
#include "check/check.h"
#include "check/play.h"

namespace mazelab {
namespace {

Value check(Puzzle& puzzle, const Value& options) {
  return checkAnswer(puzzle, options.text("answer").value_or(""), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  emscripten::function("check", &onPuzzle<check>);
  emscripten::function("referee", &onPuzzle<referee>);
}

}  // namespace mazelab
