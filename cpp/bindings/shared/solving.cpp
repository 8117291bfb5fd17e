#include "edge/solving.h"

#include <emscripten/em_macros.h>

#include "bindings/expose.h"
#include "edge/options.h"
#include "model/survey.h"

namespace mazelab {
namespace {

using emscripten::val;

const Result& search(OpenPuzzle& open, const Value& options, Observer* observer) {
  const Request request = toRequest(options);
  const Kind& kind = open.puzzle->kind();
  if (kind.isGame)
    fail("not-applicable", {"a ", kind.name, " puzzle is a game, with runs to watch and no search"});
  return open.searcher.solve(request, observer);
}

Value solve(OpenPuzzle& open, const Value& options) {
  return toValue(search(open, options, nullptr), open.searcher.solver());
}

// `onPart` is given each part of a long log, with the steps so far. The result has the last part.
val record(OpenPuzzle& open, const val& options, const val& onPart) {
  return answer([&] {
    Recorder recorder([&](EventLog part, std::uint64_t steps) {
      onPart(toJs(toValue(std::move(part))), static_cast<double>(steps));
    });
    const Result& result = search(open, fromJs(options), &recorder);
    const Solver& solver = open.searcher.solver();
    const Ranking ranking = result.method.ranking;
    return toJs(Value()
                    .set("result", toValue(result, solver))
                    .set("lastPart", toValue(std::move(recorder.rest)))
                    .set("facets", toValue(std::move(recorder.facets)))
                    .set("placeCount", solver.placeCount())
                    .set("costWeight", static_cast<double>(ranking.costWeight) / Ranking::whole)
                    .set("estimateWeight", static_cast<double>(ranking.estimateWeight) / Ranking::whole));
  });
}

Value queue(OpenPuzzle& open, const Value& options) {
  QueuePeek peek(options.integer("step", 0, std::numeric_limits<int>::max()).value_or(0),
                 options.integer("count", 1, 1000).value_or(5));
  // Here `count` is the length of the answer, and no rule.
  search(open, Value(options).set("count", {}), &peek);
  return std::move(peek.head);
}

Value neighbours(OpenPuzzle& open, const Value& options) {
  Solver& solver = open.searcher.solver();
  const Place place = options.integer("state", 0, static_cast<int>(solver.placeCount()) - 1).value_or(0);
  return neighboursOf(solver, toRequest(options), place);
}

Value distances(OpenPuzzle& open, const Value& options) {
  return distancesOf(open.searcher.solver(), toRequest(options));
}

Value shortestPaths(OpenPuzzle& open, const Value& options) {
  auto [passes, count] = shortestPathsOf(open.searcher.solver(), toRequest(options));
  return std::move(Value().set("passes", std::move(passes)).set("count", count));
}

Value nearestMiss(OpenPuzzle& open, const Value& options) {
  auto [reachable, path] = nearestMissOf(open.searcher.solver(), toRequest(options));
  return std::move(Value().set("reachable", std::move(reachable)).set("states", std::move(path)));
}

// What JavaScript reads straight from the module's memory.
struct PlainResult {
  double cost;
  double expanded;
  double peakFrontier;
  double algorithm;
  double isPrepared;
  double pathAddress;
  double pathLength;
};

}  // namespace

// A quick search takes less time than Embind takes to carry it, so a request of two cells has this plain
// export. Null means that the request was refused, and leaves the error to `solve`.
extern "C" EMSCRIPTEN_KEEPALIVE const PlainResult* solveBetween(OpenPuzzle* open, Moves moves, int fromX,
                                                                int fromY, int toX, int toY) {
  static PlainResult plain;
  try {
    const Result& result =
        open->searcher.solve({.moves = moves, .from = Point{fromX, fromY}, .to = Point{toX, toY}});
    plain = {result.cost,
             static_cast<double>(result.expanded),
             static_cast<double>(result.peakFrontier),
             static_cast<double>(result.method.algorithm),
             static_cast<double>(result.isPrepared),
             static_cast<double>(reinterpret_cast<std::uintptr_t>(result.path.data())),
             static_cast<double>(result.path.size())};
    return &plain;
  } catch (const std::exception&) {
    return nullptr;
  }
}

EMSCRIPTEN_BINDINGS(solving) {
  emscripten::function("solve", &onPuzzle<solve>);
  emscripten::function("record", &record);
  emscripten::function("queue", &onPuzzle<queue>);
  emscripten::function("neighbours", &onPuzzle<neighbours>);
  emscripten::function("distances", &onPuzzle<distances>);
  emscripten::function("shortestPaths", &onPuzzle<shortestPaths>);
  emscripten::function("nearestMiss", &onPuzzle<nearestMiss>);
}

}  // namespace mazelab
