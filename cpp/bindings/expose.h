#pragma once

#include <emscripten/bind.h>

#include "bindings/convert.h"
#include "model/puzzle.h"

// Adapters that make an engine function callable from JavaScript:
//   emscripten::function("name", &onPuzzle<question>);
namespace mazelab {

template <Value (*question)(Puzzle&, const Value&)>
emscripten::val onPuzzle(Puzzle& puzzle, const emscripten::val& options) {
  return answer([&] { return toJs(question(puzzle, fromJs(options))); });
}

template <Value (*question)(const Value&)>
emscripten::val onData(const emscripten::val& options) {
  return answer([&] { return toJs(question(fromJs(options))); });
}

}  // namespace mazelab
