#include "formats/text/text.h"
#include "kinds/tiles/position_text.h"
#include "kinds/tiles/tile_space.h"
#include "kinds/tiles/tiles.h"
#include "model/solver.h"

namespace mazelab {
namespace {

// The databases take seconds to build, which a position near its target does not repay.
Heuristic usualHeuristic(const Tray& tray, Position start) {
  constexpr int nearTarget = 24;
  if (tray.isSmall()) return Heuristic::manhattan;
  const bool isQuick = LinearConflict(tray).of(start) < nearTarget || !tray.whyUnsolvable(start).empty();
  return isQuick ? Heuristic::linearConflict : Heuristic::patternDatabase;
}

class TilesSolver final : public Solver {
 public:
  explicit TilesSolver(const TilesPuzzle& tiles) : Solver(tiles), tiles_(tiles), places_(tiles.tray) {
    places_.numberOf(tiles.start);
    places_.numberOf(tiles.tray.target);
  }

  std::unique_ptr<Space> pose(const Request& request) override {
    return spaceFor(request, heuristicFor(request));
  }

  Plan plan(const Request& request) override {
    Request settled = request;
    // On a large tray, a heuristic alone does not imply A*, which would run out of memory.
    if (!request.algorithm && !tiles_.tray.isSmall() && !request.weight && !request.tieBreak &&
        !request.reopen)
      settled.algorithm = Algorithm::idastar;
    const bool isGuided = settled.method(Algorithm::astar).usesEstimate();
    const Heuristic heuristic = isGuided ? heuristicFor(request) : Heuristic::none;
    Plan planned = planOf(spaceFor(request, heuristic), settled, Algorithm::astar);
    Method& method = planned.method;
    const bool isUsual = !request.heuristic || heuristic == Heuristic::patternDatabase;
    if (isUsual && !request.budget) method.budget = Search::unlimited;
    // The databases take the best of the blank's places, and so can fall by more than 1 in a slide.
    if (heuristic == Heuristic::patternDatabase && method.algorithm == Algorithm::astar) {
      method.ranking.reopens = request.reopen.value_or(true);
      if (!method.ranking.reopens)
        planned.space->whyEstimateOvershoots =
            "A pattern database is not consistent, so a shorter way may be missed unless positions are "
            "reopened.";
    }
    if (!obstacleFor(request).empty()) planned.space->starts.clear();
    return planned;
  }

  void prepare(const Request& request) override { PatternDatabase::of(trayFor(request)); }

  Place placeCount() const override { return places_.size(); }
  std::string nameOf(Place place) const override { return tiles_.tray.nameOf(places_[place]); }
  Place placeAt(const PlaceName& name, std::string_view role) override {
    return places_.numberOf(positionAt(name, role));
  }
  Place namedStart(const Request& request) override { return places_.numberOf(startFor(request)); }

 private:
  Position positionAt(const PlaceName& name, std::string_view role) const {
    const std::string_view text = trimmed(textIn(name, role));
    const auto printed = positionAtStartOf(text, tiles_.tray);
    if (printed && printed->length == text.size()) return printed->position;
    fail("bad-position", {"the ", role, " ", inQuotes(text), " is no position of these tiles, such as ",
                          tiles_.tray.nameOf(tiles_.tray.target)});
  }
  Position startFor(const Request& request) const {
    return request.from ? positionAt(*request.from, "start") : tiles_.start;
  }
  Tray trayFor(const Request& request) const {
    return request.to ? Tray(tiles_.tray.width, tiles_.tray.height, positionAt(*request.to, "target"))
                      : tiles_.tray;
  }
  std::string obstacleFor(const Request& request) const {
    return trayFor(request).whyUnsolvable(startFor(request));
  }

  Heuristic heuristicFor(const Request& request) const {
    using enum Heuristic;
    if (!request.heuristic) return usualHeuristic(trayFor(request), startFor(request));
    for (const Heuristic own : {misplaced, manhattan, linearConflict, patternDatabase, none}) {
      if (request.heuristic == own) return own;
    }
    fail("not-applicable", {"the heuristic of sliding tiles is misplaced, manhattan, linear-conflict, "
                            "pattern-database or none"});
  }

  std::unique_ptr<Space> spaceFor(const Request& request, Heuristic heuristic) {
    if (request.moves) fail("not-applicable", {"tiles slide in one way only, so they take no moves"});
    return std::make_unique<TileSpace>(trayFor(request), startFor(request), heuristic, places_);
  }

  void addFigures(const Request& request, const Space& searched, Result& result) override {
    result.obstacle = obstacleFor(request);
    if (!result.obstacle.empty()) result.caveat.clear();
    if (tiles_.tray.width != 3 || tiles_.tray.height != 2) return;
    const Outcome best = Method(Algorithm::bfs).run(searched, searched.starts, scratch);
    result.leetcode = static_cast<int>(best.path.size()) - 1;
  }

  const TilesPuzzle& tiles_;
  TilePlaces places_;
};

}  // namespace

std::unique_ptr<Solver> TilesPuzzle::solver() const { return std::make_unique<TilesSolver>(*this); }

}  // namespace mazelab
