#include "bindings/expose.h"
#include "cases/suite.h"
#include "edge/options.h"

namespace mazelab {
namespace {

using cases::Suite;

Suite toSuite(const Value& request) {
  const Value& sample = request["sample"];
  std::optional<cases::Sample> given;
  if (!sample.isNull())
    given = {std::string(sample.text("input").value_or("")), std::string(sample.text("puzzle").value_or(""))};
  return {toReadOptions(request["subject"]), toRequest(request["rules"]), given};
}

Value caseValue(const std::optional<cases::TestCase>& testCase) {
  if (!testCase) return {};
  return Value::record()
      .set("input", testCase->input)
      .set("puzzle", testCase->puzzle)
      .set("size", testCase->size)
      .set("isLarge", testCase->isLarge);
}

Value describeSuite(const Value& request) {
  const Suite suite = toSuite(request);
  Value assumed = Value::list();
  for (const std::string& words : suite.assumed()) assumed.push(words);
  return Value::record()
      .set("length", suite.hasCases() ? Suite::length : 0)
      .set("assumed", assumed)
      .set("sample", caseValue(suite.sampleCase()));
}

Value testCase(const Value& request) {
  const auto seed = static_cast<std::uint32_t>(request.wholeNumber("seed", 0, UINT32_MAX).value_or(1));
  return caseValue(toSuite(request).caseAt(seed, request.integer("index", 0, INT32_MAX).value_or(0)));
}

Value smallerCase(const Value& request) {
  const auto smaller = toSuite(request).smaller(request.text("puzzle").value_or(""),
                                                request.integer("edit", 0, INT32_MAX).value_or(0));
  return smaller ? caseValue(smaller->testCase).set("edit", smaller->edit) : Value();
}

}  // namespace

EMSCRIPTEN_BINDINGS(cases) {
  emscripten::function("describeSuite", &onData<describeSuite>);
  emscripten::function("testCase", &onData<testCase>);
  emscripten::function("smallerCase", &onData<smallerCase>);
}

}  // namespace mazelab
