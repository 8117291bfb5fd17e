#include "bindings/expose.h"
#include "model/survey.h"
#include "search/trace.h"

namespace mazelab {
namespace {

using emscripten::val;

class ReportingRecorder final : public Recorder {
 public:
  ReportingRecorder(State size, val onProgress) : Recorder(size), onProgress_(std::move(onProgress)) {}

  Verdict expand(State state, Cost cost, State parent) override {
    constexpr std::size_t longestTrace = 1 << 25;
    const std::size_t steps = trace.order.size();
    if (steps == longestTrace)
      fail("too-large", {"a search of more than 33,554,432 steps is too long to record"});
    if (steps > 0 && steps % (1 << 18) == 0) onProgress_(steps);
    return Recorder::expand(state, cost, parent);
  }

 private:
  val onProgress_;
};

Value solve(Puzzle& puzzle, const Value& options) { return toValue(puzzle.solve(options, nullptr), puzzle); }

val trace(Puzzle& puzzle, const val& options, const val& onProgress) {
  return answer([&] {
    ReportingRecorder recorder(puzzle.size(), onProgress);
    Solution solution = puzzle.solve(fromJs(options), &recorder);
    const Ranking ranking = solution.method.ranking;
    Value recorded = toValue(std::move(recorder.trace));
    recorded.set("costWeight", static_cast<double>(ranking.costWeight) / Ranking::whole)
        .set("estimateWeight", static_cast<double>(ranking.estimateWeight) / Ranking::whole);
    return toJs(toValue(std::move(solution), puzzle).set("trace", std::move(recorded)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(solving) {
  emscripten::function("solve", &onPuzzle<solve>);
  emscripten::function("trace", &trace);
  emscripten::function("queue", &onPuzzle<queueOf>);
  emscripten::function("neighbours", &onPuzzle<neighboursOf>);
  emscripten::function("distances", &onPuzzle<distancesOf>);
  emscripten::function("shortestPaths", &onPuzzle<shortestPathsOf>);
  emscripten::function("nearestMiss", &onPuzzle<nearestMissOf>);
}

}  // namespace mazelab
