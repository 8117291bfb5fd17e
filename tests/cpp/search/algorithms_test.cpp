#include "search/models.h"
#include "search/trace.h"

namespace mazelab {
namespace {

struct Kind {
  const char* name;
  Model (*any)();
  bool takesJumps = false;
  bool hasEqualCosts = true;
  bool isGrid = true;
};

using enum Moves;
using enum Ground;
constexpr std::array kinds = {
    Kind{"Maze4", [] { return anyMaze(four, level); }, true},
    Kind{"Maze8", [] { return anyMaze(eight, level); }, true, false},
    Kind{"Maze8Cut", [] { return anyMaze(eightCut, level); }, true, false},
    Kind{"Costs4", [] { return anyMaze(four, costly); }, false, false},
    Kind{"Costs8", [] { return anyMaze(eight, costly); }, false, false},
    Kind{"Costs8Cut", [] { return anyMaze(eightCut, costly); }, false, false},
    Kind{"Rooms", [] { return anyMaze(four, rooms); }},
    Kind{"Hill", [] { return anyHill(nullptr); }},
    Kind{"HillReverse", [] { return anyHill("reverse"); }},
    Kind{"HillEachStart", [] { return anyHill("each-start"); }},
    Kind{"HillPromisingStarts", [] { return anyHill("promising-starts"); }},
    Kind{"Lock", anyLock, false, true, false},
    Kind{"Ladder", anyLadder, false, true, false},
};

bool isAnyOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

Value anySettings(Value options, const Kind& kind, std::string_view algorithm) {
  if (algorithm.empty()) return options;
  options.set("algorithm", algorithm);
  if (algorithm == "weighted-astar") options.set("weight", *rc::gen::element(1.0, 1.25, 2.0, 10.0));
  if (isAnyOf(algorithm, {"dijkstra", "astar", "weighted-astar", "greedy", "jps"})) {
    options.set("tieBreak", std::array{"nearest-goal", "oldest", "newest"}[anyFrom(0, 2)]);
  }
  if (isAnyOf(algorithm, {"astar", "weighted-astar", "greedy", "jps", "idastar"}) && anyFrom(0, 1) == 1) {
    options.set("heuristic", kind.isGrid ? heuristicNames[anyFrom(0, 4)] : "none");
  }
  return options;
}

bool overestimates(const Value& options) {
  return options.text("heuristic") == "manhattan" && options.text("moves").value_or("4") != "4";
}

void assertLegal(const Model& model, const Outcome& outcome) {
  std::vector<std::size_t> path;
  path.reserve(outcome.path.size());
  for (const State state : outcome.path) path.push_back(model.indexOf(model.puzzle->nameOf(state)));
  RC_ASSERT(std::ranges::count(model.sources, path.at(0)) > 0);
  RC_ASSERT(std::ranges::count(model.goals, path.back()) > 0);
  Cost walked = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Cost step = model.costOfMove(path[index - 1], path[index]);
    RC_ASSERT(step != noCost);
    walked += step;
  }
  RC_ASSERT(walked == outcome.cost);
}

void assertAgrees(const Trace& trace, const Solution& solution, const Value& options) {
  const Outcome& outcome = solution.outcome;
  RC_ASSERT(trace.order.size() == outcome.expanded);
  for (std::uint32_t step = 1; step <= trace.order.size(); ++step) {
    const State state = trace.order[step - 1];
    RC_ASSERT(trace.reachedAt[state] < step);
    RC_ASSERT(trace.expandedAt[state] <= step);
    if (trace.roundStarts.empty()) RC_ASSERT(trace.expandedAt[state] == step);
  }
  const std::string_view strategy = options.text("strategy").value_or("");
  if (!outcome.found() || solution.method.algorithm == Algorithm::bidirectional ||
      strategy.ends_with("start") || strategy.ends_with("starts"))
    return;

  // The parents of the last state expanded are the path, or under jps some of its cells.
  std::vector<State> path = outcome.path;
  if (strategy != "reverse") std::ranges::reverse(path);
  RC_ASSERT(std::abs(trace.cost[path[0]] - toNumber(outcome.cost)) < 1e-3);
  std::vector<State> parents;
  for (State state = trace.order.back(); state != noState; state = trace.parent[state])
    parents.push_back(state);
  if (solution.method.algorithm == Algorithm::jps) {
    std::erase_if(path, [&](State state) { return std::ranges::count(parents, state) == 0; });
  }
  RC_ASSERT(parents == path);
}

void holdsFor(const Model& model, Cost best, const Kind& kind, std::string_view algorithm) {
  const Value options = anySettings(model.options, kind, algorithm);
  const Solution solution = model.puzzle->solve(options, nullptr);
  const Outcome& outcome = solution.outcome;
  RC_LOG() << algorithm << "\n";
  RC_ASSERT(outcome.found() == (best != noCost));
  RC_ASSERT(outcome.path.empty() == (best == noCost));
  if (outcome.found()) assertLegal(model, outcome);

  const double weight = options.number("weight", 0, 100).value_or(1);
  const bool isBounded = !isAnyOf(algorithm, {"dfs", "greedy"}) && !overestimates(options) &&
                         (algorithm != "bfs" || kind.hasEqualCosts);
  if (isBounded && weight == 1) RC_ASSERT(solution.caveat.empty());
  if (solution.caveat.empty()) RC_ASSERT(outcome.cost == best);
  if (isBounded) RC_ASSERT(static_cast<double>(outcome.cost) <= weight * static_cast<double>(best));

  Recorder recorder(model.puzzle->size());
  const Solution watched = model.puzzle->solve(options, &recorder);
  RC_ASSERT(watched.outcome.path == outcome.path);
  RC_ASSERT(watched.outcome.cost == outcome.cost);
  // With none named, an unwatched search may take a shorter way to the same answer.
  if (!algorithm.empty()) {
    RC_ASSERT(watched.outcome.expanded == outcome.expanded);
    RC_ASSERT(watched.outcome.peakFrontier == outcome.peakFrontier);
  }
  assertAgrees(recorder.trace, watched, options);
}

class EveryAlgorithm : public testing::TestWithParam<Kind> {};

TEST_P(EveryAlgorithm, KeepsItsPromiseAndItsTraceAgrees) {
  const Kind& kind = GetParam();
  EXPECT_TRUE(rc::check([&] {
    const Model model = kind.any();
    const Cost best = model.bestCost();
    holdsFor(model, best, kind, "");
    for (const std::string_view algorithm : algorithmNames) {
      if (algorithm != "jps" || kind.takesJumps) holdsFor(model, best, kind, algorithm);
    }
  }));
}

INSTANTIATE_TEST_SUITE_P(On, EveryAlgorithm, testing::ValuesIn(kinds),
                         [](const auto& info) { return info.param.name; });

TEST(Hill, HasBothPartsWhateverTheAlgorithmAndTheStart) {
  EXPECT_TRUE(rc::check([] {
    Model model = anyHill("reverse");
    const auto numberOf = [](Cost cost) {
      return cost == noCost ? std::nullopt : std::optional(toNumber(cost));
    };
    const auto part2 = numberOf(model.bestCost());
    model.sources = {anyFrom<std::size_t>(0, model.names.size() - 1)};
    Value options = Value().set("to", model.options["to"]);
    options.set("from", toValue(model.puzzle->extent()->pointOf(model.sources[0])));
    for (const Value& algorithm : {Value(), Value("astar"), Value("dfs")}) {
      const Value parts = model.puzzle->solve(options.set("algorithm", algorithm), nullptr).extras;
      RC_ASSERT(parts.number("part1", 0, 1e9) == numberOf(model.bestCost()));
      RC_ASSERT(parts.number("part2", 0, 1e9) == part2);
    }
  }));
}

}  // namespace
}  // namespace mazelab
