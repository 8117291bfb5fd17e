#include "check/play.h"

#include "check/walk.h"

namespace mazelab {
namespace {

Value hintFrom(State here, const Question& question) {
  const std::vector<Cost> remaining = question.remaining();
  State hint = noState;
  question.route.space->forEachSuccessor(here, [&](State next, Cost step) {
    if (hint == noState && remaining[next] != noCost && remaining[next] + step == remaining[here]) hint = next;
  });
  return hint == noState ? Value() : Value(hint);
}

}  // namespace

Value play(Puzzle& puzzle, const Value& options) {
  const Question question(puzzle, options);
  Walk walk;
  for (const Value& place : options["walk"].items()) walk.add(puzzle, place);
  const Ruling given = ruleOn(walk, question);
  walk.states.resize(given.legal);
  if (walk.states.empty() && question.start() != noState) walk.states.push_back(question.start());

  const bool finished = !walk.states.empty() && question.isGoal(walk.states.back());
  Value value = toValue(walk, given);
  value.set("cost", toNumber(given.cost)).set("finished", finished);
  if (finished) {
    const std::size_t astray = firstStepAstray(walk.states, question);
    value.set("best", toNumber(question.solve().cost));
    if (astray < walk.states.size()) value.set("astray", astray);
  } else if (!walk.states.empty() && !options["hint"].isNull()) {
    value.set("hint", hintFrom(walk.states.back(), question));
  }
  return value;
}

}  // namespace mazelab
