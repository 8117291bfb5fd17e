#pragma once

#include <emscripten/bind.h>

#include "bindings/convert.h"
#include "mazelab/searcher.h"
#include "model/catalogue.h"

namespace mazelab {

// What a JavaScript `Puzzle` holds.
struct OpenPuzzle {
  explicit OpenPuzzle(std::unique_ptr<Puzzle> opened) : puzzle(std::move(opened)), searcher(*puzzle) {}

  std::unique_ptr<Puzzle> puzzle;
  Searcher searcher;
};

// Each module defines these three for the kinds that it holds. The option `data` is what the platform has
// decoded.
const Catalogue& moduleKinds();
std::unique_ptr<Puzzle> buildInModule(const Value& board);
std::unique_ptr<Puzzle> readInModule(std::string_view text, const Value& options, Reading& reading);

// Adapters that make a function callable from JavaScript:
//   emscripten::function("name", &onPuzzle<question>);
template <Value (*question)(OpenPuzzle&, const Value&)>
emscripten::val onPuzzle(OpenPuzzle& open, const emscripten::val& options) {
  return answer([&] { return toJs(question(open, fromJs(options))); });
}

template <Value (*question)(const Value&)>
emscripten::val onData(const emscripten::val& options) {
  return answer([&] { return toJs(question(fromJs(options))); });
}

inline std::string_view textOf(const Value& utf8) {
  const Value::Bytes& bytes = *utf8.as<Value::Bytes>();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace mazelab
