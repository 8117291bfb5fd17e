#include "model/solver.h"

#include "model/grid_ends.h"
#include "model/kind.h"

namespace mazelab {

Solver::Plan Solver::plan(const Request& request) { return planOf(pose(request), request, Algorithm::astar); }

Solver::Plan Solver::planOf(std::unique_ptr<Space> space, const Request& request, Algorithm fastest,
                            bool takesStartsInTurn) const {
  const Method method = request.method(fastest, takesStartsInTurn);
  if (method.algorithm == Algorithm::jps)
    fail("not-applicable",
         {"jps jumps along the open rows of a maze, and a ", puzzle.kind().name, " has none"});
  return {std::move(space), method};
}

void Solver::solve(const Request& request, Result& result) {
  const Plan planned = plan(request);
  conclude(request, planned, planned.method.run(*planned.space, planned.space->starts, scratch), result);
}

void Solver::conclude(const Request& request, const Plan& plan, Outcome outcome, Result& result) {
  const Space& space = *plan.space;
  Facets facets;
  if (!space.statesArePlaces) {
    for (const State state : outcome.path) space.addFacetsOf(state, facets);
  }
  space.toPlaces(outcome.path);
  result = {.status = outcome.status,
            .cost = outcome.found() ? space.unit.toNumber(outcome.cost) : Result::noWay,
            .path = std::move(outcome.path),
            .facets = std::move(facets),
            .expanded = outcome.expanded,
            .peakFrontier = outcome.peakFrontier,
            .method = plan.method,
            .caveat = plan.method.caveatIn(space)};
  if (result.status == Status::stopped) {
    result.caveat = concat({"The search spent its budget of ", plan.method.budget,
                            " expansions before it could tell whether there is a way."});
  }
  addFigures(request, space, result);
}

Place Solver::placeCount() const { return puzzle.grid()->cells.size(); }

std::string Solver::nameOf(Place place) const { return mazelab::nameOf(puzzle.grid()->cells.pointOf(place)); }

Place Solver::placeAt(const PlaceName& name, std::string_view role) {
  return cellAt(puzzle.grid()->cells, pointIn(name, role), role, Walls::none);
}

Place Solver::namedStart(const Request& request) { return startOf(*puzzle.grid(), request, Walls::none); }

void Solver::refuseMazeRules(const Request& request) const {
  if (const char* rule = request.mazeRule())
    fail("not-applicable", {rule, " is a rule of mazes, and this is a ", puzzle.kind().name, " puzzle"});
}

bool Solver::wantsEstimate(const Request& request, std::string_view estimate) const {
  refuseMazeRules(request);
  const std::string_view kind = puzzle.kind().name;
  if (request.moves) fail("not-applicable", {"a ", kind, " is no grid, so it takes no moves"});
  const Heuristic heuristic = request.heuristic.value_or(Heuristic::manhattan);
  if (heuristic != Heuristic::manhattan && heuristic != Heuristic::none) {
    fail("not-applicable",
         {"a ", kind, " has no diagonals, so its heuristic is manhattan (", estimate, ") or none"});
  }
  return heuristic == Heuristic::manhattan;
}

int Solver::fewestPlaces(const Space& space, const Result& result) {
  if (result.isExact()) return static_cast<int>(result.path.size());
  const Method exact(space.isSparse ? Algorithm::astar : Algorithm::bfs);
  return static_cast<int>(exact.run(space, space.starts, scratch).path.size());
}

}  // namespace mazelab
