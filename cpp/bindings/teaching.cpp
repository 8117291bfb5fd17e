#include "bindings/expose.h"
#include "edge/options.h"
#include "edge/places.h"
#include "model/breakpoint.h"
#include "model/prediction.h"
#include "model/searched_graph.h"

namespace mazelab {
namespace {

std::uint64_t stepIn(const Value& options) {
  return options.integer("step", 0, std::numeric_limits<int>::max()).value_or(0);
}

Value toValue(const Visit& visit, const Solver& solver) {
  Value record;
  record.set("state", visit.state)
      .set("place", visit.place)
      .set("name", solver.nameOf(visit.place))
      .set("detail", visit.detail)
      .set("g", visit.cost)
      .set("h", visit.estimate)
      .set("f", visit.priority)
      .set("isBackward", visit.isBackward);
  if (visit.parent != noPlace)
    record.set("parent", Value().set("name", solver.nameOf(visit.parent)).set("g", visit.parentCost));
  return record;
}

Value toValue(std::span<const Visit> queue, const Solver& solver) {
  constexpr std::size_t mostShown = 60;
  Value head = Value::list();
  for (const Visit& visit : queue.first(std::min(queue.size(), mostShown))) head.push(toValue(visit, solver));
  return std::move(Value().set("head", std::move(head)).set("length", queue.size()));
}

Value replay(OpenPuzzle& open, const Value& options) {
  const StepReplay step = replayStep(open.searcher, toRequest(options), stepIn(options));
  const Solver& solver = open.searcher.solver();
  Value looks = Value::list();
  for (const Look& look : step.looks) {
    looks.push(toValue(look.visit, solver)
                   .set("knownCost", look.knownCost)
                   .set("wasExpanded", look.wasExpanded)
                   .set("isQueued", look.isQueued));
  }
  return std::move(Value()
                       .set("before", toValue(step.before, solver))
                       .set("after", toValue(step.after, solver))
                       .set("isGoal", step.isGoal)
                       .set("looks", std::move(looks))
                       .set("bound", step.bound));
}

Place placeIn(OpenPuzzle& open, const Value& options) {
  return open.searcher.solver().placeAt(toPlaceName(options["place"], "place"), "place");
}

Value placeAt(OpenPuzzle& open, const Value& options) { return placeIn(open, options); }

Value graphOfSearch(OpenPuzzle& open, const Value& options) {
  const SearchedGraph graph = searchedGraph(open.searcher, toRequest(options));
  Value nodes = Value::list();
  for (const SearchedGraph::Node& node : graph.nodes) {
    Value moves = Value::list();
    for (const auto& [next, cost] : node.moves) moves.push(Value::list().push(next).push(cost));
    nodes.push(Value()
                   .set("name", node.name)
                   .set("moves", std::move(moves))
                   .set("h", node.estimate)
                   .set("isGoal", node.isGoal));
  }
  Value starts = Value::list();
  for (const std::size_t start : graph.starts) starts.push(start);
  return std::move(
      Value().set("nodes", std::move(nodes)).set("starts", std::move(starts)).set("one", graph.one));
}

Value breakpoint(OpenPuzzle& open, const Value& options) {
  const Place place = placeIn(open, options);
  const auto event = options.choice<Breakpoint::Event>("event", namesOf(Breakpoint::Event()));
  const auto step = stepOf(open.searcher, toRequest(options),
                           {place, event.value_or(Breakpoint::Event::reached), stepIn(options)});
  return std::move(Value().set("place", place).set("step", step));
}

Value toValue(Mark mark) {
  return std::move(
      Value().set("mark", namesOf(mark)[static_cast<std::size_t>(mark)]).set("isRight", isRight(mark)));
}

// The queue after `step` expansions, and the marks of the replies `choice` and `cost`, where they are given.
Value predict(OpenPuzzle& open, const Value& options) {
  const Request request = toRequest(options);
  const std::vector<Visit> queue = queueAfter(open.searcher, request, stepIn(options));
  if (queue.empty()) fail("not-applicable", {"the search has ended by then, so nothing is expanded next"});
  const Solver& solver = open.searcher.solver();
  Value marked;
  marked.set("queue", toValue(queue, solver));
  if (const auto reply = options.text("choice")) {
    const auto [mark, chosen] = markChoice(solver, request, queue, *reply);
    marked.set("choice", toValue(mark).set("chosen", chosen ? toValue(*chosen, solver) : Value()));
  }
  if (const auto* reply = options["cost"].as<double>())
    marked.set("cost", toValue(markCost(queue[0], *reply)));
  return marked;
}

}  // namespace

EMSCRIPTEN_BINDINGS(teaching) {
  emscripten::function("replayStep", &onPuzzle<replay>);
  emscripten::function("placeAt", &onPuzzle<placeAt>);
  emscripten::function("searchedGraph", &onPuzzle<graphOfSearch>);
  emscripten::function("breakpoint", &onPuzzle<breakpoint>);
  emscripten::function("predict", &onPuzzle<predict>);
}

}  // namespace mazelab
