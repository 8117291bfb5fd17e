#include "model/batch.h"

#include <limits>

namespace mazelab {
namespace {

// What is no coordinate becomes one that is off the map, for `solve` to refuse.
int coordinateOf(double number) {
  return number >= 0 && number < maxStates && number == static_cast<int>(number) ? static_cast<int>(number)
                                                                                 : -1;
}

Outcome solveOne(Puzzle& puzzle, Value& options, const double* ends, std::size_t index) {
  options.set("from", Value::list().push(ends[0]).push(ends[1]))
      .set("to", Value::list().push(ends[2]).push(ends[3]));
  try {
    return puzzle.solve(options, nullptr).outcome;
  } catch (const Error& error) {
    fail(error.code, {"query ", index, ": ", error.message}, error.place);
  }
}

}  // namespace

Value solveMany(Puzzle& puzzle, const Value& options) {
  if (puzzle.extent() == nullptr)
    fail("not-applicable", {"a ", puzzle.kind(), " is no grid, so it takes no batch of cells"});
  const Value::Doubles& ends = *options["ends"].as<Value::Doubles>();
  if (ends.size() % 4 != 0)
    fail("bad-option", {"a batch needs four numbers for each query, and has ", ends.size()});
  const bool withPaths = options.flag("paths").value_or(true);
  const Moves moves = options.choice<Moves>("moves", movesNames).value_or(Moves::four);
  Value single = Value().set("moves", options["moves"]);
  Value::Doubles costs(ends.size() / 4);
  Value::Integers offsets(costs.size() + 1);
  Value::Integers states;
  Outcome searched;
  for (std::size_t index = 0; index < costs.size(); ++index) {
    const double* query = &ends[4 * index];
    const Outcome* outcome =
        puzzle.preparedWay({coordinateOf(query[0]), coordinateOf(query[1])},
                           {coordinateOf(query[2]), coordinateOf(query[3])}, moves, withPaths);
    if (outcome == nullptr) outcome = &(searched = solveOne(puzzle, single, query, index));
    costs[index] = outcome->found() ? toNumber(outcome->cost) : std::numeric_limits<double>::infinity();
    if (withPaths) states.insert(states.end(), outcome->path.begin(), outcome->path.end());
    offsets[index + 1] = static_cast<std::uint32_t>(states.size());
  }
  Value batch;
  batch.set("costs", std::move(costs)).set("states", std::move(states)).set("offsets", std::move(offsets));
  return batch;
}

}  // namespace mazelab
