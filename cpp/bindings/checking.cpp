#include "edge/checking.h"

#include "bindings/expose.h"
#include "check/play.h"
#include "edge/options.h"
#include "problems/checking.h"

namespace mazelab {
namespace {

Value check(OpenPuzzle& open, const Value& options) {
  return toValue(
      checkByProblem(open.searcher.solver(), options.text("answer").value_or(""), toRequest(options)));
}

Value progress(OpenPuzzle& open, const Value& options) {
  std::vector<PlaceName> walk;
  for (const Value& place : options["walk"].items()) walk.push_back(toPlaceName(place, "step"));
  return toValue(
      referee(open.searcher.solver(), toRequest(options), walk, options.flag("hint").value_or(false)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  emscripten::function("check", &onPuzzle<check>);
  emscripten::function("referee", &onPuzzle<progress>);
}

}  // namespace mazelab
