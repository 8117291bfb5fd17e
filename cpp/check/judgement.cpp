#include "check/judgement.h"

namespace mazelab {
namespace {

CheckResult resultOf(const Solved& solved, CheckVerdict verdict, std::string_view headline,
                     std::string_view detail) {
  return {.verdict = verdict,
          .headline = std::string(headline),
          .detail = std::string(detail),
          .expected = solved.expected(),
          .part = solved.question->part};
}

CheckResult compared(const Solved& solved, Figure given) {
  if (given.matches(solved.expected()))
    return resultOf(solved, CheckVerdict::right, "Right", given.value == noWay ? "There is no way." : "");
  if (given.value == noWay) {
    return resultOf(
        solved, CheckVerdict::missedWay, "There is a way",
        "A program that finds none usually refuses a legal step, or looks for the goal in the wrong place.");
  }
  if (given.value < solved.expected()) {
    return resultOf(solved, CheckVerdict::tooLow, "Too low",
                    "That usually means a step that the rules forbid, or a count that stops early.");
  }
  return resultOf(
      solved, CheckVerdict::tooHigh, "Too high",
      "That usually means a legal step refused, or a search that does not take the nearest place first.");
}

CheckResult compared(const Solved& solved, const PathReading& reading) {
  const std::vector<Place>& places = reading.walk.places;
  const Ruling& ruling = reading.ruling;
  const auto nameOf = [&](Place place) { return reading.nameOf(place); };
  if (!ruling.fault.empty())
    return resultOf(solved, CheckVerdict::illegal, "Not a legal path",
                    sayFault(reading.walk, ruling, nameOf));
  if (!ruling.endsAtGoal) {
    return resultOf(solved, CheckVerdict::unfinished, "Legal, but unfinished",
                    concat({"The path ends at ", nameOf(places.back()), ", ",
                            solved.question->space->whyUnfinished(ruling.states.back()), "."}));
  }
  if (ruling.cost == solved.best.cost)
    return resultOf(solved, CheckVerdict::right, "Right", "This is a shortest path.");
  const std::size_t astray = firstStepAstray(ruling, solved.best.cost, *solved.question);
  CheckResult result =
      resultOf(solved, CheckVerdict::longer, "Legal, but not the best",
               astray == 0 ? concat({"No shortest path starts at ", nameOf(places[0]), "."})
                           : concat({sayStep(places, astray, nameOf), " leaves every shortest path."}));
  result.astray = astray;
  return result;
}

}  // namespace

CheckResult judgeFigure(const Solved& solved, Figure given) {
  CheckResult result = compared(solved, given);
  result.given = given.value;
  return result;
}

CheckResult judgePath(const Solved& solved, const PathReading& reading) {
  CheckResult result = compared(solved, reading);
  result.reading = reading.describe();
  result.path = judgedPath(reading.walk, reading.ruling);
  if (reading.ruling.fault.empty()) result.given = solved.question->figureOf(reading.ruling.cost);
  return result;
}

}  // namespace mazelab
