// The calls of a program that asks one map many questions.
#include <emscripten/em_macros.h>

#include "bindings/expose.h"
#include "model/batch.h"

namespace mazelab {
namespace {

// What JavaScript reads straight from the module's memory, as five doubles.
struct Reply {
  double cost;
  double expanded;
  double peakFrontier;
  double pathAddress;
  double pathLength;
};

Value prepare(Puzzle& puzzle, const Value& options) {
  puzzle.prepare(options);
  return {};
}

Value edit(Puzzle& puzzle, const Value& changes) {
  puzzle.edit(changes);
  return {};
}

std::uintptr_t addressOf(Puzzle& puzzle) { return reinterpret_cast<std::uintptr_t>(&puzzle); }

}  // namespace

// A prepared query takes less time than Embind and Value take to carry it, so this is a plain export. It
// gives null wherever it has no answer, and leaves that query, with any error, to `solve`.
extern "C" EMSCRIPTEN_KEEPALIVE const Reply* preparedWay(Puzzle* puzzle, Moves moves, int fromX, int fromY,
                                                         int toX, int toY) {
  static Reply reply;
  try {
    const Outcome* way = puzzle->preparedWay({fromX, fromY}, {toX, toY}, moves, true);
    if (way == nullptr) return nullptr;
    reply = {way->found() ? toNumber(way->cost) : 0, static_cast<double>(way->expanded),
             static_cast<double>(way->peakFrontier),
             static_cast<double>(reinterpret_cast<std::uintptr_t>(way->path.data())),
             static_cast<double>(way->path.size())};
    return &reply;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

EMSCRIPTEN_BINDINGS(queries) {
  emscripten::function("prepare", &onPuzzle<prepare>);
  emscripten::function("edit", &onPuzzle<edit>);
  emscripten::function("solveMany", &onPuzzle<solveMany>);
  emscripten::function("addressOf", &addressOf);
}

}  // namespace mazelab
