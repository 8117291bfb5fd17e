#include "edge/solving.h"

#include "edge/options.h"

namespace mazelab {
namespace {

Value numberOrNull(double cost) { return cost == Result::noWay ? Value() : Value(cost); }

Point pointAt(const double* pair, std::string_view role) {
  const auto isWhole = [](double number) {
    return number > -1e9 && number < 1e9 && number == static_cast<int>(number);
  };
  if (isWhole(pair[0]) && isWhole(pair[1])) return {static_cast<int>(pair[0]), static_cast<int>(pair[1])};
  fail("bad-option", {"the ", role, " must be a pair of whole numbers, x and y"});
}

void addAnswer(const Result::Answer& answer, Value& record) {
  const auto* number = std::get_if<double>(&answer.value);
  record.set("problem", answer.problem).set("part", answer.part);
  record.set("answer", number != nullptr ? numberOrNull(*number) : *std::get_if<std::string>(&answer.value));
  if (!answer.marked.empty()) record.set("marked", answer.marked);
  if (answer.width != 0) record.set("width", answer.width);
}

}  // namespace

Value toValue(Facets facets) {
  Value record = Value::record();
  for (Facet& facet : facets) record.set(facet.name, std::move(facet.values));
  return record;
}

Value toValue(const Result& result, const Solver& solver) {
  Value record;
  record.set("kind", solver.puzzle.kind().name)
      .set("found", result.found())
      .set("cost", numberOrNull(result.cost))
      .set("steps", result.found() ? Value(result.path.size() - 1) : Value())
      .set("expanded", result.expanded)
      .set("peakFrontier", result.peakFrontier)
      .set("algorithm", result.method.name())
      .set("exact", result.isExact());
  if (result.status == Status::stopped) record.set("outOfBudget", true);
  if (!result.isExact()) record.set("caveat", result.caveat);
  if (solver.puzzle.grid() == nullptr) {
    Value names = Value::list();
    for (const Place place : result.path) names.push(solver.nameOf(place));
    record.set("path", std::move(names));
  }
  record.set("states", result.path);
  if (!result.facets.empty()) record.set("facets", toValue(result.facets));
  if (result.answer) addAnswer(*result.answer, record);
  if (result.isPrepared) record.set("prepared", true);
  if (result.parts) {
    const auto& [first, second] = *result.parts;
    record.set("part1", numberOrNull(first.cost)).set("part1States", first.path);
    record.set("part2", numberOrNull(second.cost)).set("part2States", second.path);
  }
  if (result.leetcode) record.set("leetcode", *result.leetcode);
  if (result.shortestLadders) record.set("ladders", *result.shortestLadders);
  if (!result.obstacle.empty()) record.set("obstacle", result.obstacle);
  return record;
}

Value toValue(EventLog log) {
  Value record;
  record.set("events", std::move(log.events))
      .set("states", std::move(log.states))
      .set("parents", std::move(log.parents))
      .set("costs", std::move(log.costs))
      .set("estimates", std::move(log.estimates))
      .set("places", std::move(log.places));
  return record;
}

std::vector<Puzzle::Change> toChanges(const Value& changes) {
  constexpr std::string_view expected = "an edit is a list of changes, each [x, y, value]";
  if (changes.as<Value::List>() == nullptr) fail("bad-option", {expected});
  std::vector<Puzzle::Change> typed;
  for (const Value& change : changes.items()) {
    const std::span<const Value> parts = change.items();
    if (parts.size() != 3 || parts[2].isNull()) fail("bad-option", {expected});
    typed.push_back({toPoint(Value::list().push(parts[0]).push(parts[1]), "cell"),
                     *Value().set("value", parts[2]).integer("value", -(1 << 30), 1 << 30)});
  }
  return typed;
}

Value solveMany(Searcher& searcher, const Value& options) {
  const Puzzle& puzzle = searcher.solver().puzzle;
  if (puzzle.grid() == nullptr)
    fail("not-applicable", {"a ", puzzle.kind().name, " is no grid, so it takes no batch of cells"});
  const Value::Doubles& ends = *options["ends"].as<Value::Doubles>();
  if (ends.size() % 4 != 0)
    fail("bad-option", {"a batch needs four numbers for each query, and has ", ends.size()});
  Request request = toRequest(options).rulesAlone();
  request.wantsPath = options.flag("paths").value_or(true);
  Value::Doubles costs(ends.size() / 4);
  Value::Integers offsets(costs.size() + 1);
  Value::Integers states;
  for (std::size_t index = 0; index < costs.size(); ++index) {
    try {
      request.from = pointAt(&ends[4 * index], "start");
      request.to = pointAt(&ends[4 * index + 2], "goal");
      const Result& result = searcher.solve(request);
      costs[index] = result.cost;
      if (request.wantsPath) states.insert(states.end(), result.path.begin(), result.path.end());
    } catch (const Error& error) {
      fail(error.code, {"query ", index, ": ", error.message}, error.place);
    }
    offsets[index + 1] = static_cast<std::uint32_t>(states.size());
  }
  Value batch;
  batch.set("costs", std::move(costs)).set("states", std::move(states)).set("offsets", std::move(offsets));
  return batch;
}

}  // namespace mazelab
