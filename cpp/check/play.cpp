#include "check/play.h"

#include "check/walk.h"

namespace mazelab {

Value referee(Puzzle& puzzle, const Value& options) {
  const Question question(puzzle, options);
  Walk walk;
  for (const Value& place : options["walk"].items()) walk.add(puzzle, place);
  if (walk.states.empty()) walk.states.push_back(question.start);
  const Ruling ruling = ruleOn(walk, question);
  walk.states.resize(ruling.legal);

  Value result;
  describeWalk(walk, ruling, result);
  result.set("cost", toNumber(ruling.cost)).set("finished", ruling.endsAtGoal);
  if (ruling.endsAtGoal) {
    const Cost best = question.best().cost;
    result.set("best", toNumber(best));
    if (ruling.cost > best) result.set("astray", firstStepAstray(walk.states, best, question));
  } else if (ruling.legal > 0 && options.flag("hint").value_or(false)) {
    const Outcome onward = question.bestFrom(walk.states.back());
    result.set("hint", onward.found() ? Value::Integers{onward.path[1]} : Value::Integers());
  }
  return result;
}

}  // namespace mazelab
