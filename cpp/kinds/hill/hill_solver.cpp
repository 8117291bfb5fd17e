#include <utility>

#include "grid/grid_moves.h"
#include "kinds/hill/slopes_kernel.h"
#include "model/grid_ends.h"
#include "model/solver.h"

namespace mazelab {
namespace {

std::string whyBarred(const ByteGrid& heights, Point from, Point to) {
  return concat({static_cast<char>('a' + heights[from]), " to ", static_cast<char>('a' + heights[to]),
                 " climbs ", heights[to] - heights[from]});
}

int partOf(const Request& request) {
  const int part = request.part.value_or(request.strategy ? 2 : 1);
  if (part == 1 && request.strategy)
    fail("not-applicable", {"part 1 has one start, so it takes no strategy"});
  return part;
}

// Part 2 has many starts and one goal, so unless asked otherwise it is searched from the goal.
bool runsDownhill(const Request& request) {
  return partOf(request) == 2 && request.strategy.value_or(Strategy::reverse) == Strategy::reverse;
}

class HillSolver final : public Solver {
 public:
  explicit HillSolver(const HillPuzzle& hill) : Solver(hill), puzzle_(hill), hill_(*hill.grid()) {}

  std::unique_ptr<Space> pose(const Request& request) override {
    return posePart(partOf(request), request, false);
  }

  Plan plan(const Request& request) override {
    const bool downhill = runsDownhill(request);
    std::unique_ptr<Space> space = posePart(partOf(request), request, downhill);
    if (request.strategy == Strategy::promisingStarts) {
      // The best start's first step goes up: were it level, that neighbour would be a better start.
      std::erase_if(space->starts, [&](State start) {
        bool climbs = space->isGoal(start);
        space->forEachMove(start,
                           [&](Move, State next, Cost) { climbs |= hill_.cells[next] > Hill::lowest; });
        return !climbs;
      });
    }
    return planOf(std::move(space), request, Algorithm::bfs, request.strategy && !downhill);
  }

  void solve(const Request& request, Result& result) override {
    if (partOf(request) == 2 || request.algorithm || request.asksForGuidance())
      return Solver::solve(request, result);
    result = {.method = request.method(Algorithm::bfs)};
    const Outcome work = findBothParts(request, result);
    const Result::Part& first = result.parts->front();
    result.status = first.path.empty() ? Status::noWay : Status::found;
    result.cost = first.cost;
    result.path = first.path;
    result.expanded = work.expanded;
    result.peakFrontier = work.peakFrontier;
  }

 private:
  void addFigures(const Request& request, const Space& /*searched*/, Result& result) override {
    if (runsDownhill(request)) std::ranges::reverse(result.path);
    findBothParts(request, result);
    if (result.isExact()) (*result.parts)[partOf(request) - 1] = {result.cost, result.path};
  }

  std::unique_ptr<Space> posePart(int part, const Request& request, bool downhill) {
    refuseMazeRules(request);
    if (request.moves.value_or(Moves::four) != Moves::four)
      fail("not-applicable", {"a hill has no diagonal steps, so moves must be 4"});
    std::vector<Place> starts = {startOf(hill_, request, Walls::none)};
    std::vector<Place> goals = goalsOf(hill_, request, Walls::none);
    if (part == 2) {
      starts.clear();
      for (Place cell = 0; cell < hill_.cells.size(); ++cell) {
        if (hill_.cells[cell] == Hill::lowest) starts.push_back(cell);
      }
    }
    if (std::exchange(revision_, puzzle_.revision()) != puzzle_.revision() || !slopes_)
      slopes_.emplace(hill_);
    const GridMoves steps({hill_.cells, downhill ? slopes_->entries : slopes_->exits,
                           downhill ? slopes_->exits : slopes_->entries, false, false, whyBarred},
                          request.heuristic.value_or(Heuristic::manhattan));
    if (!downhill) return steps.between(starts, goals);
    std::ranges::make_heap(goals);
    std::ranges::sort_heap(goals);
    return steps.between(goals, starts);
  }

  // One flood down from the goals answers both parts. Gives that flood's work.
  Outcome findBothParts(const Request& request, Result& result) {
    const auto down = posePart(1, request, true);
    const Place start = down->goals[0];
    // From a start that is not among the lowest, part 2 may be the longer way.
    const bool mustGoOn = hill_.cells[start] != Hill::lowest;
    Outcome work =
        *down->flood({.starts = down->starts, .isExhaustive = mustGoOn, .measuresDepths = true}, scratch);
    const std::span<const State> reached = scratch.flood.states();
    const auto lowest =
        std::ranges::find(reached, Hill::lowest, [&](State cell) { return hill_.cells[cell]; });
    result.parts = {slopes_->climb(start, scratch.flood),
                    lowest != reached.end() ? slopes_->climb(*lowest, scratch.flood) : Result::Part()};
    return work;
  }

  const HillPuzzle& puzzle_;
  const Hill& hill_;
  std::optional<Slopes> slopes_;
  std::uint64_t revision_ = 0;
};

}  // namespace

std::unique_ptr<Solver> HillPuzzle::solver() const { return std::make_unique<HillSolver>(*this); }

}  // namespace mazelab
