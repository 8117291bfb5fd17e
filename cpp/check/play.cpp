#include "check/play.h"

#include "check/walk.h"

namespace mazelab {

Progress referee(Puzzle& puzzle, const Value& options) {
  const Question question(puzzle, options);
  Walk walk;
  for (const Value& place : options["walk"].items()) walk.add(puzzle, place);
  if (walk.states.empty()) walk.states.push_back(question.start);
  const Ruling ruling = ruleOn(walk, question);
  walk.states.resize(ruling.legal);

  Progress progress{judgedPath(walk, ruling), toNumber(ruling.cost), ruling.endsAtGoal};
  if (ruling.endsAtGoal) {
    const Cost best = question.best().cost;
    progress.best = toNumber(best);
    if (ruling.cost > best) progress.astray = firstStepAstray(walk.states, best, question);
  } else if (ruling.legal > 0 && options.flag("hint").value_or(false)) {
    const Outcome onward = question.bestFrom(walk.states.back());
    progress.hint = onward.found() ? onward.path[1] : noState;
  }
  return progress;
}

}  // namespace mazelab
