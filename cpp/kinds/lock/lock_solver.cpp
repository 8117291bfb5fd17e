#include "kinds/lock/turns_kernel.h"
#include "model/solver.h"

namespace mazelab {
namespace {

class LockSolver final : public Solver {
 public:
  explicit LockSolver(const LockPuzzle& lock) : Solver(lock), lock_(lock), turns_(lock) {}

  std::unique_ptr<Space> pose(const Request& request) override {
    // Up to here a sweep of the whole lock takes no longer than A* does on a hard one.
    constexpr Place sweepable = 10'000;
    const bool estimates = wantsEstimate(request, "the sum of the wheels' distances");
    const Place start = namedStart(request);
    auto space =
        turns_.between(start, request.to ? placeAt(*request.to, "target") : lock_.target(), estimates);
    space->isSparse = lock_.codes() > sweepable;
    return space;
  }

  Plan plan(const Request& request) override {
    std::unique_ptr<Space> space = pose(request);
    // Where nothing leads to the target every search covers all that it can reach, and a sweep does so
    // fastest.
    const Algorithm fastest = space->isSparse && canBeEntered(*space) ? Algorithm::astar : Algorithm::bfs;
    return planOf(std::move(space), request, fastest);
  }

  Place placeCount() const override { return lock_.codes(); }
  std::string nameOf(Place place) const override { return lock_.nameOf(place); }
  Place placeAt(const PlaceName& name, std::string_view role) override {
    return lock_.codeAt({textIn(name, role)}, role);
  }
  Place namedStart(const Request& request) override {
    return request.from ? placeAt(*request.from, "start") : lock_.start();
  }

 private:
  static bool canBeEntered(const Space& space) {
    bool hasEntry = false;
    space.forEachMoveInto(space.goals[0], [&](Move, State, Cost) { hasEntry = true; });
    return hasEntry;
  }

  void addFigures(const Request& /*request*/, const Space& searched, Result& result) override {
    result.leetcode = (result.found() || canBeEntered(searched) ? fewestPlaces(searched, result) : 0) - 1;
    if (lock_.isDead(searched.goals[0])) result.obstacle = "the target is a dead end";
    if (searched.starts.empty()) result.obstacle = "the start is a dead end";
  }

  const LockPuzzle& lock_;
  Turns turns_;
};

}  // namespace

std::unique_ptr<Solver> LockPuzzle::solver() const { return std::make_unique<LockSolver>(*this); }

}  // namespace mazelab
