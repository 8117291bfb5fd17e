#include "problems/problems.h"

#include "bindings/expose.h"
#include "edge/boards.h"
#include "edge/problems.h"
#include "problems/problem_puzzle.h"

namespace mazelab {
namespace {

Value problems(const Value& /*options*/) {
  Value list = Value::list();
  for (const Problem& problem : allProblems()) list.push(toValue(problem));
  return list;
}

Value boardOfPart(OpenPuzzle& open, const Value& options) {
  return boardOf(open.searcher.solver().forPart(options.integer("part", 1, 2).value_or(1)).puzzle);
}

}  // namespace

std::unique_ptr<Puzzle> buildInModule(const Value& board) {
  const std::string_view id = board.text("problem").value_or("none");
  if (id == "none") return buildPuzzle(board, moduleKinds());
  return ProblemPuzzle::build(problemNamed(id), moduleKinds().named(board.text("kind").value_or("")),
                              [&](std::string_view name, Field field) { fillField(board, name, field); });
}

EMSCRIPTEN_BINDINGS(problems) {
  emscripten::function("problems", &onData<problems>);
  emscripten::function("boardOfPart", &onPuzzle<boardOfPart>);
}

}  // namespace mazelab
