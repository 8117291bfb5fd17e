#include <emscripten/heap.h>
#include <malloc.h>

#include "bindings/expose.h"
#include "edge/boards.h"
#include "edge/options.h"
#include "edge/reading.h"
#include "edge/solving.h"

namespace mazelab {
namespace {

using emscripten::val;

// Gives a handle, or says what must be loaded first.
val handOver(std::unique_ptr<Puzzle> puzzle, const Reading& reading = {.format = "board"}) {
  if (puzzle->lacksWordList()) return toJs(Value().set("needs", "words"));
  auto open = std::make_unique<OpenPuzzle>(std::move(puzzle));
  const MarkedGrid* grid = open->puzzle->grid();
  val handle = toJs(Value()
                        .set("kind", open->puzzle->kind().name)
                        .set("isGame", open->puzzle->kind().isGame)
                        .set("width", grid != nullptr ? grid->cells.width() : 0)
                        .set("address", reinterpret_cast<std::uintptr_t>(open.get()))
                        .set("reading", toValue(reading)));
  handle.set("native", val(std::move(open)));
  return handle;
}

val openText(const val& utf8, const val& options) {
  return answer([&] {
    Reading reading;
    auto puzzle = readInModule(textOf(fromJs(utf8)), fromJs(options), reading);
    return handOver(std::move(puzzle), reading);
  });
}

val openBoard(const val& board) {
  return answer([&] { return handOver(buildInModule(fromJs(board))); });
}

val openGenerated(const val& options) {
  return answer([&] { return handOver(moduleKinds().generate(toGenerateOptions(fromJs(options)))); });
}

Value board(OpenPuzzle& open, const Value& /*options*/) { return boardOf(*open.puzzle); }

Value text(OpenPuzzle& open, const Value& /*options*/) { return open.puzzle->text(); }

Value edit(OpenPuzzle& open, const Value& changes) {
  open.puzzle->edit(toChanges(changes));
  return {};
}

Value names(OpenPuzzle& open, const Value& places) {
  const Solver& solver = open.searcher.solver();
  Value list = Value::list();
  for (const Place place : *places.as<Value::Integers>()) {
    if (place >= solver.placeCount()) fail("bad-option", {"this puzzle has no state ", place});
    list.push(solver.nameOf(place));
  }
  return list;
}

Value memory(const Value& /*options*/) {
  return Value().set("used", mallinfo().uordblks).set("reserved", emscripten_get_heap_size());
}

// For the build, which writes the TypeScript declarations from it.
Value declarations(const Value& /*options*/) {
  Value generators = Value::list();
  Value kinds = Value::list();
  for (const Kind* kind : moduleKinds().kinds()) {
    kinds.push(kind->name);
    for (const Generator& generator : kind->generators)
      generators.push(Value().set("name", generator.name).set("kind", kind->name));
  }
  return Value().set("kinds", std::move(kinds)).set("generators", std::move(generators));
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzles) {
  emscripten::class_<OpenPuzzle>("NativePuzzle");
  emscripten::function("openText", &openText);
  emscripten::function("openBoard", &openBoard);
  emscripten::function("openGenerated", &openGenerated);
  emscripten::function("board", &onPuzzle<board>);
  emscripten::function("text", &onPuzzle<text>);
  emscripten::function("edit", &onPuzzle<edit>);
  emscripten::function("names", &onPuzzle<names>);
  emscripten::function("memory", &onData<memory>);
  emscripten::function("declarations", &onData<declarations>);
}

}  // namespace mazelab
