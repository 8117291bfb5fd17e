#include <map>

#include "search/event_log.h"
#include "search/models.h"

namespace mazelab {
namespace {

struct Family {
  const char* name;
  Model (*any)();
  bool takesJumps = false;
  bool hasEqualCosts = true;
  bool isGrid = true;
};

using enum Moves;
using enum Ground;
constexpr std::array families = {
    Family{"Maze4", [] { return anyMaze(four, level); }, true},
    Family{"Maze8", [] { return anyMaze(eight, level); }, true, false},
    Family{"Maze8Cut", [] { return anyMaze(eightCut, level); }, true, false},
    Family{"Costs4", [] { return anyMaze(four, costly); }, false, false},
    Family{"Costs8", [] { return anyMaze(eight, costly); }, false, false},
    Family{"Costs8Cut", [] { return anyMaze(eightCut, costly); }, false, false},
    Family{"Rooms", [] { return anyMaze(four, rooms); }},
    Family{"Hill", [] { return anyHill({}); }},
    Family{"HillReverse", [] { return anyHill(Strategy::reverse); }},
    Family{"HillEachStart", [] { return anyHill(Strategy::eachStart); }},
    Family{"HillPromisingStarts", [] { return anyHill(Strategy::promisingStarts); }},
    Family{"Lock", anyLock, false, true, false},
    Family{"Ladder", anyLadder, false, true, false},
};

using enum Algorithm;

bool isAnyOf(std::optional<Algorithm> algorithm, std::initializer_list<Algorithm> some) {
  return std::ranges::find(some, algorithm) != some.end();
}

Request anySettings(Request request, const Family& family, std::optional<Algorithm> algorithm) {
  request.algorithm = algorithm;
  if (algorithm == weightedAstar) request.weight = *rc::gen::element(1.0, 1.25, 2.0, 10.0);
  if (isAnyOf(algorithm, {dijkstra, astar, weightedAstar, greedy, jps}))
    request.tieBreak = static_cast<TieBreak>(anyFrom(0, 2));
  if (isAnyOf(algorithm, {astar, weightedAstar, greedy, jps, idastar}) && anyFrom(0, 1) == 1)
    request.heuristic = family.isGrid ? static_cast<Heuristic>(anyFrom(0, 4)) : Heuristic::none;
  return request;
}

bool overestimates(const Request& request) {
  return request.heuristic == Heuristic::manhattan && request.moves.value_or(four) != four;
}

void assertLegal(const Model& model, const Searcher& searcher, const Result& result) {
  std::vector<std::size_t> path;
  path.reserve(result.path.size());
  for (const Place place : result.path) path.push_back(model.indexOf(searcher.nameOf(place)));
  RC_ASSERT(std::ranges::count(model.sources, path.at(0)) > 0);
  RC_ASSERT(std::ranges::count(model.goals, path.back()) > 0);
  Cost walked = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Cost step = model.costOfMove(path[index - 1], path[index]);
    RC_ASSERT(step != noCost);
    walked += step;
  }
  RC_ASSERT(toNumber(walked) == result.cost);
}

void assertAgrees(const EventLog& log, const Result& result, const Request& request) {
  std::map<State, State> parentOf;
  std::vector<std::size_t> expansions;
  for (std::size_t row = 0; row < log.size(); ++row) {
    const int event = log.events[row] % EventLog::backward;
    if (event == EventLog::reach) parentOf[log.states[row]] = log.parents[row];
    if (event != EventLog::expand) continue;
    RC_ASSERT(parentOf.at(log.states[row]) == log.parents[row]);
    expansions.push_back(row);
  }
  RC_ASSERT(expansions.size() == result.expanded);
  if (!result.found() || result.method.algorithm == bidirectional || result.method.takesStartsInTurn) return;

  // The parents of the last state expanded are the path, or under jps some of its cells.
  std::vector<State> path = result.path;
  if (request.strategy != Strategy::reverse) std::ranges::reverse(path);
  RC_ASSERT(std::abs(log.costs[expansions.back()] - result.cost) < 1e-3);
  std::vector<State> parents;
  for (State state = log.states[expansions.back()]; state != noState; state = parentOf.at(state))
    parents.push_back(state);
  if (result.method.algorithm == jps)
    std::erase_if(path, [&](State state) { return std::ranges::count(parents, state) == 0; });
  RC_ASSERT(parents == path);
}

void holdsFor(const Model& model, Searcher& searcher, Cost best, const Family& family,
              std::optional<Algorithm> algorithm) {
  const Request request = anySettings(model.request, family, algorithm);
  const Result result = searcher.solve(request);
  RC_LOG() << result.method.name() << "\n";
  RC_ASSERT(result.found() == (best != noCost));
  RC_ASSERT(result.path.empty() == (best == noCost));
  if (result.found()) assertLegal(model, searcher, result);

  const double weight = request.weight.value_or(1);
  const bool isBounded = !isAnyOf(algorithm, {dfs, greedy}) && !overestimates(request) &&
                         (algorithm != bfs || family.hasEqualCosts);
  if (isBounded && weight == 1) RC_ASSERT(result.isExact());
  if (result.isExact()) RC_ASSERT(result.cost == numberOf(best));
  if (isBounded) RC_ASSERT(result.cost <= weight * numberOf(best));

  // Watched and in slices, it is the same search.
  Recorder recorder({});
  const int slice = anyFrom(1, 5);
  std::uint64_t granted = slice;
  for (searcher.begin(request, &recorder); searcher.advance(slice) == Status::running; granted += slice)
    RC_ASSERT(searcher.result().expanded <= granted);
  const Result& watched = searcher.result();
  RC_ASSERT(watched.expanded <= granted);
  RC_ASSERT(watched.path == result.path);
  RC_ASSERT(watched.cost == result.cost);
  // With none named, an unwatched search may take a shorter way to the same answer.
  if (algorithm) {
    RC_ASSERT(watched.expanded == result.expanded);
    RC_ASSERT(watched.peakFrontier == result.peakFrontier);
  }
  assertAgrees(recorder.rest, watched, request);
}

class EveryAlgorithm : public testing::TestWithParam<Family> {};

TEST_P(EveryAlgorithm, KeepsItsPromiseAndItsTraceAgrees) {
  const Family& family = GetParam();
  EXPECT_TRUE(rc::check([&] {
    const Model model = family.any();
    const Cost best = model.bestCost();
    Searcher searcher(*model.puzzle);
    holdsFor(model, searcher, best, family, {});
    for (const Algorithm algorithm :
         {bfs, dfs, dijkstra, astar, weightedAstar, greedy, bidirectional, jps, idastar}) {
      if (algorithm != jps || family.takesJumps) holdsFor(model, searcher, best, family, algorithm);
    }
  }));
}

INSTANTIATE_TEST_SUITE_P(On, EveryAlgorithm, testing::ValuesIn(families),
                         [](const auto& info) { return info.param.name; });

TEST(Hill, HasBothPartsWhateverTheAlgorithmAndTheStart) {
  EXPECT_TRUE(rc::check([] {
    Model model = anyHill(Strategy::reverse);
    const double part2 = numberOf(model.bestCost());
    model.sources = {anyFrom<std::size_t>(0, model.names.size() - 1)};
    Request request{.from = model.puzzle->grid()->cells.pointOf(model.sources[0]), .to = model.request.to};
    Searcher searcher(*model.puzzle);
    for (const std::optional<Algorithm> algorithm : {std::optional<Algorithm>(), {astar}, {dfs}}) {
      request.algorithm = algorithm;
      const auto parts = *searcher.solve(request).parts;
      RC_ASSERT(parts[0].cost == numberOf(model.bestCost()));
      RC_ASSERT(parts[1].cost == part2);
    }
  }));
}

}  // namespace
}  // namespace mazelab
