#include "bindings/expose.h"
#include "edge/reading.h"

namespace mazelab {
namespace {

Value scenariosIn(const Value& utf8) {
  const Value::Bytes& bytes = *utf8.as<Value::Bytes>();
  Value scenarios = Value::list();
  for (const Scenario& scenario : readScenarios({reinterpret_cast<const char*>(bytes.data()), bytes.size()}))
    scenarios.push(toValue(scenario));
  return scenarios;
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenarios) { emscripten::function("scenarios", &onData<scenariosIn>); }

}  // namespace mazelab
