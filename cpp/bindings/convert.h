#pragma once

#include <emscripten/val.h>

#include "base/function_ref.h"
#include "edge/value.h"

namespace mazelab {

// Both copy, so that nothing in JavaScript points into the module's memory.
emscripten::val toJs(const Value& value);
Value fromJs(const emscripten::val& value);

// `{value}` from the work, or `{error}`: no exception leaves the module.
emscripten::val answer(FunctionRef<emscripten::val()> work);

}  // namespace mazelab
