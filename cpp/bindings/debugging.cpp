#include "edge/debugging.h"

#include "bindings/expose.h"
#include "check/log/referee.h"
#include "edge/options.h"

namespace mazelab {
namespace {

Value refereeLog(OpenPuzzle& open, const Value& options) {
  const Request request = toRequest(options).rulesAlone();
  Solver& solver = open.searcher.solver().forPart(request.part.value_or(1));
  const auto pasted = options.text("pasted");
  Value verdict = toValue(
      pasted ? refereePastedLog(solver, request, *pasted)
             : refereeProgram(solver, request, toProgramLog(options["log"]), toReport(options["report"])));
  verdict.set("placeCount", solver.placeCount());
  return verdict;
}

}  // namespace

EMSCRIPTEN_BINDINGS(debugging) { emscripten::function("refereeLog", &onPuzzle<refereeLog>); }

}  // namespace mazelab
