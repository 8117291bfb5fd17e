#include <emscripten/heap.h>
#include <malloc.h>

#include "bindings/expose.h"
#include "edge/opening.h"
#include "edge/reading.h"

namespace mazelab {
namespace {

using emscripten::val;

val handOver(Opened opened) {
  const Extent* extent = opened.puzzle->extent();
  val handle = toJs(Value()
                        .set("kind", opened.puzzle->kind())
                        .set("width", extent != nullptr ? extent->width() : 0)
                        .set("reading", toValue(opened.reading)));
  handle.set("native", val(std::move(opened.puzzle)));
  return handle;
}

val openText(const val& utf8, const val& options) {
  return answer([&] {
    const Value text = fromJs(utf8);
    const Value::Bytes& bytes = *text.as<Value::Bytes>();
    return handOver(openPuzzle({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, fromJs(options)));
  });
}

val openBoard(const val& board) {
  return answer([&] { return handOver({buildPuzzle(fromJs(board)), {.format = "board"}}); });
}

Value boardOf(Puzzle& puzzle, const Value& /*options*/) { return puzzle.board(); }

Value textOf(Puzzle& puzzle, const Value& /*options*/) { return writePuzzle(puzzle); }

Value namesOf(Puzzle& puzzle, const Value& states) {
  Value names = Value::list();
  for (const State state : *states.as<Value::Integers>()) {
    if (state >= puzzle.size()) fail("bad-option", {"this puzzle has no state ", state});
    names.push(puzzle.nameOf(state));
  }
  return names;
}

Value memoryUse(const Value& /*options*/) {
  return Value().set("used", mallinfo().uordblks).set("reserved", emscripten_get_heap_size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzles) {
  emscripten::class_<Puzzle>("NativePuzzle");
  emscripten::function("openText", &openText);
  emscripten::function("openBoard", &openBoard);
  emscripten::function("board", &onPuzzle<boardOf>);
  emscripten::function("text", &onPuzzle<textOf>);
  emscripten::function("names", &onPuzzle<namesOf>);
  emscripten::function("memory", &onData<memoryUse>);
}

}  // namespace mazelab
