#include "kinds/ladder/changes_kernel.h"
#include "model/solver.h"
#include "search/shortest_paths.h"

namespace mazelab {
namespace {

class LadderSolver final : public Solver {
 public:
  explicit LadderSolver(const LadderPuzzle& ladder) : Solver(ladder), ladder_(ladder), places_(ladder) {}

  std::unique_ptr<Space> pose(const Request& request) override {
    const bool estimates = wantsEstimate(request, "the number of letters that differ");
    const Place start = namedStart(request);
    const Place target = places_.admit(request.to ? lettersIn(*request.to, "last word") : ladder_.target(),
                                       LadderPlaces::Role::target);
    return changesBetween(places_, start, target, estimates);
  }
  Plan plan(const Request& request) override { return planOf(pose(request), request, Algorithm::bfs); }

  Place placeCount() const override { return places_.size(); }
  std::string nameOf(Place place) const override { return spell(places_[place]); }
  Place placeAt(const PlaceName& name, std::string_view role) override {
    const Letters word = lettersIn(name, role);
    Place place = places_.find(word, LadderPlaces::Role::start);
    if (place == noPlace) place = places_.find(word, LadderPlaces::Role::target);
    if (place == noPlace) fail("unknown-word", {inQuotes(spell(word)), " is not in the word list"});
    return place;
  }
  Place namedStart(const Request& request) override {
    return places_.admit(request.from ? lettersIn(*request.from, "first word") : ladder_.start(),
                         LadderPlaces::Role::start);
  }

 private:
  Letters lettersIn(const PlaceName& name, std::string_view role) const {
    return ladder_.lettersOf({textIn(name, role)}, role);
  }

  void addFigures(const Request& /*request*/, const Space& searched, Result& result) override {
    result.leetcode = fewestPlaces(searched, result);
    result.shortestLadders = result.leetcode == 0 ? 0 : allShortestPaths(searched, scratch).count;
    if (places_.isGuest(searched.goals[0]))
      result.obstacle = concat({inQuotes(nameOf(searched.goals[0])), " is not in the word list"});
  }

  const LadderPuzzle& ladder_;
  LadderPlaces places_;
};

}  // namespace

std::unique_ptr<Solver> LadderPuzzle::solver() const { return std::make_unique<LadderSolver>(*this); }

}  // namespace mazelab
