#include "kinds/maze/rules/shortcuts.h"
#include "search/graph_search.h"

namespace mazelab {
namespace {

// A state is the cell where a run has ended, times a power of two, plus its heading. The last is the start.
class Runs {
 public:
  explicit Runs(const MazeRules& rules)
      : steps_(rules.steps),
        turning_(rules.turning),
        aim_(rules.aim),
        // A run that is followed by a free turn either way is known by its axis.
        headingBits_(steps_.directions() == 8                          ? 3
                     : turning_.maxRun > 0 && turning_.eighthTurn == 0 ? 1
                                                                       : 2) {}

  std::uint64_t size() const { return (std::uint64_t{steps_.size()} << headingBits_) + 1; }
  State start() const { return steps_.size() << headingBits_; }
  Place cellOf(State state) const { return state == start() ? aim_.start : state >> headingBits_; }
  bool isGoal(State state) const { return aim_.endsLeg(0, cellOf(state)); }
  // The estimate spares few states here, and costs more than they do.
  static Cost estimate(State /*from*/) { return 0; }

  void forEachMove(State from, const auto& visit) const {
    const bool isFirst = from == start();
    const Direction heading = isFirst ? turning_.firstHeading : static_cast<Direction>(from & headingMask());
    for (Direction direction = 0; direction < steps_.directions(); ++direction) {
      const bool goesOn = !isFirst && direction == heading;
      const bool turnsBack = !isFirst && direction == opposite(heading);
      if ((goesOn && turning_.maxRun > 0) || (turnsBack && turning_.hasRuns())) continue;
      const unsigned shortest = goesOn ? 1 : std::max(1U, turning_.minRun);
      const unsigned longest = std::max(shortest, turning_.maxRun);
      Place cell = cellOf(from);
      Cost cost = turning_.costOf(heading, direction);
      for (unsigned run = 1; run <= longest && steps_.canLeave(cell, direction); ++run) {
        cell = steps_.next(cell, direction);
        cost += steps_.costOfEntering(cell, direction);
        if (run >= shortest) visit(direction, cell << headingBits_ | (direction & headingMask()), cost);
      }
    }
  }

  std::vector<Place> placesAlong(std::span<const State> states) const {
    const Extent& extent = steps_.maze().cells;
    std::vector<Place> places = {aim_.start};
    for (const State state : states) {
      const Point offset = extent.pointOf(cellOf(state)) - extent.pointOf(places.back());
      const int stride = std::clamp(offset.y, -1, 1) * extent.width() + std::clamp(offset.x, -1, 1);
      while (places.back() != cellOf(state)) places.push_back(places.back() + stride);
    }
    return places;
  }

 private:
  State headingMask() const { return (1U << headingBits_) - 1; }

  const Steps& steps_;
  const Turning turning_;
  const Aim& aim_;
  const int headingBits_;
};

}  // namespace

std::optional<Outcome> searchByRuns(const MazeRules& rules, MazeRules::State start, Scratch& scratch) {
  const bool isOnlyTurning = rules.steps.maze().items.empty() && rules.aim.stops.empty() &&
                             rules.aim.legs == 1 && rules.hazards.empty() && rules.mostBreaks == 0;
  const bool hasMoved =
      start.cell != rules.aim.start || start.run > 0 || start.heading != rules.start().heading;
  const Runs runs(rules);
  if (!isOnlyTurning || hasMoved || runs.size() > maxStates + 1) return {};
  const std::array starts = {runs.start()};
  const Query query{starts, byCostAlone};
  Unwatched nobody;
  Outcome outcome = finish(GraphSearch(runs, query, scratch.emptyTree(runs.size()),
                                       BestFirst(scratch, query, rules.steps.unit()), nobody));
  if (outcome.found()) outcome.path = runs.placesAlong(outcome.path);
  return outcome;
}

}  // namespace mazelab
