#include "kinds/maze/rules/posing.h"

#include "kinds/maze/rules/rule_space.h"

namespace mazelab {
namespace {

void requireMeaning(const Maze& maze, const Request& request) {
  if (request.diagonalCost && request.moves.value_or(Moves::four) == Moves::four)
    fail("not-applicable", {"diagonalCost needs diagonal steps: set moves to 8, 8-cut or 8-any"});
  if (request.maxRun && request.minRun > request.maxRun)
    fail("bad-option", {"minRun is ", *request.minRun, ", which is more than maxRun, ", *request.maxRun});
  if (request.breaks.value_or(0) > 0 && !maze.sides.empty())
    fail("not-applicable", {"breaks enter the cell of a wall, and these rooms have thin walls"});
}

bool hasOnlyCells(const MazeRules& rules) {
  return rules.steps.maze().items.empty() && rules.aim.stops.empty() && rules.aim.legs == 1 &&
         !rules.turning.matters() && rules.hazards.empty() && rules.mostBreaks == 0;
}

}  // namespace

std::unique_ptr<Space> poseRules(const Maze& maze, const GridMoves& plain, const Request& request) {
  requireMeaning(maze, request);
  MazeRules rules(Steps(maze, plain, request), request);
  const CostUnit unit = rules.steps.unit();
  const bool waitsAsItSteps =
      rules.hazards.empty() || rules.steps.costOfEntering(rules.aim.start, north) == unit.one;
  const bool hasEqualCosts = rules.steps.hasEqualCosts() && rules.turning.eighthTurn == 0 && waitsAsItSteps;
  const std::string_view whyEstimateOvershoots = rules.steps.whyDistanceOvershoots();
  std::unique_ptr<Space> space = hasOnlyCells(rules)
                                     ? spaceOf(std::move(rules.steps), {&rules.aim.start, 1}, rules.aim.ends)
                                     : std::make_unique<RuleSpace>(std::move(rules));
  space->unit = unit;
  space->hasEqualCosts = hasEqualCosts;
  space->whyEstimateOvershoots = whyEstimateOvershoots;
  return space;
}

void solveRules(Solver& solver, const Request& request, Result& result) {
  const Solver::Plan plan = solver.plan(request);
  const Space& space = *plan.space;
  std::optional<Outcome> outcome;
  if (!request.algorithm && !request.asksForGuidance())
    outcome = space.shortcut(space.starts[0], solver.scratch);
  if (!outcome) outcome = plan.method.run(space, space.starts, solver.scratch);
  solver.conclude(request, plan, std::move(*outcome), result);
}

}  // namespace mazelab
