#include <utility>

#include "grid/grid_moves.h"
#include "kinds/hill/descent_kernel.h"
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

std::vector<Place> sorted(std::vector<Place> places) {
  std::ranges::make_heap(places);
  std::ranges::sort_heap(places);
  return places;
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
    Descent descent = descend(request);
    result.parts = std::move(descent.parts);
    const Result::Part& first = result.parts->front();
    result.status = first.path.empty() ? Status::noWay : Status::found;
    result.cost = first.cost;
    result.path = first.path;
    result.expanded = descent.expanded;
    result.peakFrontier = descent.peakFrontier;
  }

 private:
  void addFigures(const Request& request, const Space& /*searched*/, Result& result) override {
    if (runsDownhill(request)) std::ranges::reverse(result.path);
    result.parts = descend(request).parts;
    if (result.isExact()) (*result.parts)[partOf(request) - 1] = {result.cost, result.path};
  }

  void requireHillRules(const Request& request) const {
    refuseMazeRules(request);
    if (request.moves.value_or(Moves::four) != Moves::four)
      fail("not-applicable", {"a hill has no diagonal steps, so moves must be 4"});
  }

  std::unique_ptr<Space> posePart(int part, const Request& request, bool downhill) {
    requireHillRules(request);
    std::vector<Place> starts = {startOf(hill_, request, Walls::none)};
    const std::vector<Place> goals = goalsOf(hill_, request, Walls::none);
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
    return downhill ? steps.between(sorted(goals), starts) : steps.between(starts, goals);
  }

  Descent descend(const Request& request) {
    requireHillRules(request);
    const Place start = startOf(hill_, request, Walls::none);
    const std::vector<Place> goals = sorted(goalsOf(hill_, request, Walls::none));
    scratch.makeRoomFor(hill_.cells.size());
    return {hill_.cells, start, goals};
  }

  const HillPuzzle& puzzle_;
  const Hill& hill_;
  std::optional<Slopes> slopes_;
  std::uint64_t revision_ = 0;
};

}  // namespace

std::unique_ptr<Solver> HillPuzzle::solver() const { return std::make_unique<HillSolver>(*this); }

}  // namespace mazelab
