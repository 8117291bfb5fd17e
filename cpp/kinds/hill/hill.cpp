#include "kinds/hill/hill.h"

#include <utility>

#include "grid/grid_space.h"

namespace mazelab {
namespace {

enum class Strategy : std::uint8_t { reverse, eachStart, promisingStarts };
constexpr std::array<std::string_view, 3> strategyNames = {"reverse", "each-start", "promising-starts"};
constexpr std::uint64_t budgetForAllStarts = 50'000'000;

int partOf(const Value& options) {
  const bool hasStrategy = !options["strategy"].isNull();
  const int part = options.integer("part", 1, 2).value_or(hasStrategy ? 2 : 1);
  if (part == 1 && hasStrategy) fail("not-applicable", {"part 1 has one start, so it takes no strategy"});
  return part;
}

}  // namespace

HillPuzzle::HillPuzzle(Hill hill) : hill_(std::move(hill)) {
  if (hill_.start) hill_.cells[*hill_.start] = Hill::lowest;
  for (const Point goal : hill_.goals) hill_.cells[goal] = Hill::highest;
}

std::unique_ptr<Puzzle> HillPuzzle::fromBoard(const Value& board) {
  return std::make_unique<HillPuzzle>(Hill{toMarkedGrid(board, Hill::highest)});
}

Route HillPuzzle::routeOf(int part, const Value& options, bool reversed) {
  if (options.choice<Moves>("moves", movesNames).value_or(Moves::four) != Moves::four) {
    fail("not-applicable", {"a hill has no diagonal steps, so moves must be 4"});
  }
  Route route = endsOf(options);
  if (part == 2) {
    route.sources.clear();
    for (State state = 0; state < hill_.cells.size(); ++state) {
      if (hill_.cells[state] == Hill::lowest) route.sources.push_back(state);
    }
  }
  if (exits_.empty()) {
    entries_ = exitsWhere(hill_.cells,
                          [](std::uint8_t here, std::uint8_t next) { return Hill::canStep(next, here); });
    exits_ = exitsWhere(hill_.cells,
                        [](std::uint8_t here, std::uint8_t next) { return Hill::canStep(here, next); });
  }
  if (reversed) route.sources.swap(route.goals);
  const auto heuristic =
      options.choice<Heuristic>("heuristic", heuristicNames).value_or(Heuristic::manhattan);
  route.space = std::make_unique<Compiled<GridSpace>>(
      GridSpace(reversed ? entries_ : exits_, reversed ? exits_ : entries_, nullptr, heuristic));
  return route;
}

Route HillPuzzle::route(const Value& options) { return routeOf(partOf(options), options, false); }

Solution HillPuzzle::searchFromEachStart(const Value& options, bool promisingOnly, Observer* observer) {
  Route route = routeOf(2, options, false);
  const std::vector<State> starts = std::exchange(route.sources, {});
  // The best start's first step goes up: were it level, that neighbour would be a better start.
  const auto isPromising = [&](State start) {
    bool climbs = Goals(route.goals).contains(start);
    route.space->forEachSuccessor(start,
                                  [&](State next, Cost) { climbs |= hill_.cells[next] > Hill::lowest; });
    return climbs;
  };

  Solution all = search(route, options, nullptr);
  if (all.method.algorithm != Algorithm::idastar) all.method.budget = budgetForAllStarts;
  for (const State start : starts) {
    if (promisingOnly && !isPromising(start)) continue;
    if (observer != nullptr && !observer->beginRound(noCost)) break;
    Method method = all.method;
    method.budget -= all.outcome.expanded;
    Outcome one = method.run(*route.space, std::span(&start, 1), Goals(route.goals), scratch(), observer);
    const std::uint64_t expanded = all.outcome.expanded + one.expanded;
    const std::uint32_t peakFrontier = std::max(all.outcome.peakFrontier, one.peakFrontier);
    if (one.status == Outcome::Status::stopped || expanded > all.method.budget) {
      all.outcome = {.status = Outcome::Status::stopped, .expanded = expanded, .peakFrontier = peakFrontier};
      break;
    }
    if (one.cost < all.outcome.cost) all.outcome = std::move(one);
    all.outcome.expanded = expanded;
    all.outcome.peakFrontier = peakFrontier;
  }
  return all;
}

Solution HillPuzzle::solvePart(int part, const Value& options, Observer* observer) {
  const auto strategy = options.choice<Strategy>("strategy", strategyNames).value_or(Strategy::reverse);
  if (strategy != Strategy::reverse) {
    return searchFromEachStart(options, strategy == Strategy::promisingStarts, observer);
  }
  Solution solution = search(routeOf(part, options, part == 2), options, observer);
  if (part == 2) std::ranges::reverse(solution.outcome.path);
  return solution;
}

// Takes the first step that leads nearer, and so finds the path that a search from the start would.
Outcome HillPuzzle::climbFrom(State start) {
  const Flood& flood = scratch().flood;
  std::uint32_t depth = flood.depthOf(start);
  if (depth == Flood::unreached) return {};
  Outcome outcome{Outcome::Status::found, depth * stepCost, std::vector<State>(depth + 1)};
  State here = start;
  const int width = hill_.cells.width();
  for (State& state : outcome.path) {
    state = here;
    const unsigned open = exits_[here];
    --depth;
    const auto leadsOn = [&](Direction direction, int stride) {
      return (open >> direction & 1) != 0 && flood.depthOf(here + stride) == depth;
    };
    here += leadsOn(north, -width) ? -width : leadsOn(east, 1) ? 1 : leadsOn(south, width) ? width : -1;
  }
  return outcome;
}

std::array<Outcome, 2> HillPuzzle::solveBothParts(const Value& options) {
  const Route down = routeOf(1, options, true);
  const State start = down.goals[0];
  // From a start that is not among the lowest, part 2 may be the longer way.
  const Goals end = hill_.cells[start] == Hill::lowest ? Goals(down.goals) : Goals();
  const Outcome work = down.space->unwatchedBreadthFirst(
      {.sources = down.sources, .goals = end, .measuresDepths = true}, scratch());
  const std::span<const State> reached = scratch().flood.states();
  const auto lowest =
      std::ranges::find(reached, Hill::lowest, [&](State state) { return hill_.cells[state]; });
  std::array parts = {climbFrom(start), lowest != reached.end() ? climbFrom(*lowest) : Outcome()};
  parts[0].expanded = work.expanded;
  parts[0].peakFrontier = work.peakFrontier;
  return parts;
}

Solution HillPuzzle::solve(const Value& options, Observer* observer) {
  const int chosenPart = partOf(options);
  const bool isPlain =
      chosenPart == 1 && observer == nullptr && options["algorithm"].isNull() && !asksForGuidance(options);
  Solution solution = isPlain ? Solution{.method = Method::read(options, Algorithm::bfs)}
                              : solvePart(chosenPart, options, observer);
  std::array<Outcome, 2> parts = solveBothParts(options);
  if (isPlain) {
    solution.outcome = parts[0];
  } else if (solution.caveat.empty() && solution.outcome.status != Outcome::Status::stopped) {
    parts[chosenPart - 1] = solution.outcome;
  }
  const auto report = [&](Outcome& part, std::string_view name, std::string_view nameOfStates) {
    solution.extras.set(name, part.found() ? Value(toNumber(part.cost)) : Value())
        .set(nameOfStates, std::move(part.path));
  };
  report(parts[0], "part1", "part1States");
  report(parts[1], "part2", "part2States");
  return solution;
}

void HillPuzzle::edit(const Value& changes) {
  for (const auto [point, value] : readChanges(changes, Hill::highest)) hill_.cells[point] = value;
  exits_ = {};
}

}  // namespace mazelab
