#include "bindings/expose.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/rules/hazards.h"

namespace mazelab {
namespace {

Value hazards(OpenPuzzle& open, const Value& /*options*/) {
  const Maze none;
  const Hazards moving(&open.puzzle->kind() == &mazeKind ? mazeOf(*open.puzzle) : none);
  Value list = Value::list();
  for (const auto& [direction, first, stride, length, offset] : moving.tracks()) {
    list.push(Value()
                  .set("direction", direction)
                  .set("first", first)
                  .set("stride", stride)
                  .set("length", length)
                  .set("offset", offset));
  }
  return Value().set("period", moving.period()).set("hazards", std::move(list));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rules) { emscripten::function("hazards", &onPuzzle<hazards>); }

}  // namespace mazelab
