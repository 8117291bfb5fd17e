#include "check/judgement.h"

#include "check/path_answer.h"

namespace mazelab {

Judgement::Judgement(const Question& question) : best(question.best()) {
  expected = question.figureOf(best.cost);
  part = question.part;
}

void Judgement::say(CheckVerdict newVerdict, std::string_view newHeadline, std::string_view newDetail) {
  verdict = newVerdict;
  headline = newHeadline;
  detail = newDetail;
}

Judgement judgeFigure(const Question& question, Figure given) {
  Judgement judgement(question);
  if (given.matches(judgement.expected)) {
    judgement.say(CheckVerdict::right, "Right", given.value == noWay ? "There is no way." : "");
  } else if (given.value == noWay) {
    judgement.say(
        CheckVerdict::missedWay, "There is a way",
        "A program that finds none usually refuses a legal step, or looks for the goal in the wrong "
        "place.");
  } else if (given.value < judgement.expected) {
    judgement.say(CheckVerdict::tooLow, "Too low",
                  "That usually means a step that the rules forbid, or a count that stops early.");
  } else {
    judgement.say(CheckVerdict::tooHigh, "Too high",
                  "That usually means a legal step refused, or a search that does not take the nearest state "
                  "first.");
  }
  return judgement;
}

Judgement judgePath(const Question& question, const AnswerText& answer) {
  const PathReading reading = readPath(answer, question);
  const std::vector<State>& states = reading.walk.states;
  const Ruling ruling = ruleOn(reading.walk, question);
  const auto nameOf = [&](State state) { return reading.nameOf(state, question.puzzle); };

  Judgement judgement(question);
  judgement.legal = ruling.legal - (reading.lacksStart ? 1 : 0);
  judgement.reading = reading.describe();
  judgement.path = judgedPath(reading.walk, ruling);
  if (!ruling.fault.empty()) {
    judgement.say(CheckVerdict::illegal, "Not a legal path", sayFault(reading.walk, ruling, nameOf));
    return judgement;
  }
  judgement.given = question.figureOf(ruling.cost);
  if (!ruling.endsAtGoal) {
    judgement.say(CheckVerdict::unfinished, "Legal, but unfinished",
                  concat({"The path ends at ", nameOf(states.back()), ", which is not the goal."}));
  } else if (ruling.cost == judgement.best.cost) {
    judgement.say(CheckVerdict::right, "Right", "This is a shortest path.");
  } else {
    const std::size_t astray = firstStepAstray(states, judgement.best.cost, question);
    judgement.astray = astray;
    judgement.say(CheckVerdict::longer, "Legal, but not the best",
                  astray == 0 ? concat({"No shortest path starts at ", nameOf(states[0]), "."})
                              : concat({sayStep(states, astray, nameOf), " leaves every shortest path."}));
  }
  return judgement;
}

}  // namespace mazelab
