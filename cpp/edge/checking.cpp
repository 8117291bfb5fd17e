#include "edge/checking.h"

#include "edge/solving.h"

namespace mazelab {
namespace {

constexpr std::array<std::string_view, 7> verdictNames = {"right",   "too-high",   "too-low", "missed-way",
                                                          "illegal", "unfinished", "longer"};

Value numberOrNull(double number) { return number == noWay ? Value() : Value(number); }

void addPath(const JudgedPath& path, Value& record) {
  record.set("states", path.places);
  if (path.fault)
    record.set("fault", Value().set("step", path.fault->step).set("reason", path.fault->reason));
}

Value toValue(const Counterexample& test) {
  Value record;
  record.set("text", test.text)
      .set("expected", numberOrNull(test.expected))
      .set("mistaken", numberOrNull(test.mistaken));
  return record;
}

Value toValue(const Cause& cause) {
  Value record;
  record.set("id", cause.id).set("title", cause.title).set("remedy", cause.remedy);
  if (cause.part != 0) record.set("part", cause.part);
  record.set("expected", numberOrNull(cause.expected));
  if (cause.path) addPath(*cause.path, record);
  if (cause.refused) record.set("refused", Value::Integers(cause.refused->begin(), cause.refused->end()));
  if (!cause.evidence.empty()) record.set("evidence", cause.evidence);
  record.set("test", cause.test ? toValue(*cause.test) : Value());
  return record;
}

Value toValue(const std::vector<Cause>& causes) {
  Value list = Value::list();
  for (const Cause& cause : causes) list.push(toValue(cause));
  return list;
}

}  // namespace

Value toValue(const OtherProblem& other) {
  Value record;
  record.set("id", other.id).set("title", other.title);
  if (other.part != 0) record.set("part", other.part);
  return record;
}

Value toValue(const CheckResult& result) {
  Value record;
  record.set("correct", result.isRight())
      .set("expected", result.expectedText.empty() ? numberOrNull(result.expected) : result.expectedText)
      .set("explanation", result.explanation)
      .set("verdict", verdictNames[static_cast<std::size_t>(result.verdict)])
      .set("headline", result.headline)
      .set("detail", result.detail)
      .set("causes", toValue(result.causes))
      .set("possibleCauses", toValue(result.possibleCauses));
  if (!result.nextStep.empty()) record.set("nextStep", result.nextStep);
  if (!result.rules.empty()) record.set("rules", result.rules);
  if (result.otherProblem) record.set("otherProblem", toValue(*result.otherProblem));
  if (result.width != 0) record.set("width", result.width);
  if (result.part != 0) record.set("part", result.part);
  if (!result.reading.empty()) record.set("reading", result.reading);
  if (result.path) addPath(*result.path, record);
  if (result.given) record.set("given", numberOrNull(*result.given));
  if (result.astray) record.set("astray", *result.astray);
  if (result.blindSpots) record.set("blindSpots", toValue(*result.blindSpots));
  return record;
}

Value toValue(const Progress& progress) {
  Value record;
  addPath(progress.path, record);
  record.set("cost", progress.cost).set("finished", progress.finished);
  Value moves = Value::list();
  for (const std::string& move : progress.moves) moves.push(move);
  record.set("moves", std::move(moves)).set("holding", progress.holding);
  if (!progress.facets.empty()) record.set("facets", toValue(progress.facets));
  if (progress.best) record.set("best", *progress.best);
  if (progress.astray) record.set("astray", *progress.astray);
  if (progress.hint)
    record.set("hint", *progress.hint == noPlace ? Value::Integers() : Value::Integers{*progress.hint});
  return record;
}

}  // namespace mazelab
