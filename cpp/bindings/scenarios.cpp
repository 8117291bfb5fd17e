#include "formats/maps/scenarios.h"

#include "bindings/expose.h"

namespace mazelab {
namespace {

Value scenariosIn(const Value& utf8) {
  const Value::Bytes& bytes = *utf8.as<Value::Bytes>();
  return readScenarios({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenarios) { emscripten::function("scenarios", &onData<scenariosIn>); }

}  // namespace mazelab
