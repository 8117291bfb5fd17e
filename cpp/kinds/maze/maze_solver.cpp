#include "grid/jumps.h"
#include "kinds/maze/maze_index.h"
#include "kinds/maze/rules/posing.h"
#include "model/grid_ends.h"
#include "model/solver.h"

namespace mazelab {
namespace {

std::string whyBarred(const ByteGrid& cells, Point from, Point to) {
  if (cells[to] == Maze::wall || from.x == to.x || from.y == to.y) return "it walks into a wall";
  const bool squeezes = cells[Point{from.x, to.y}] == Maze::wall && cells[Point{to.x, from.y}] == Maze::wall;
  return squeezes ? "it squeezes between two walls" : "it cuts the corner of a wall";
}

class MazeSolver final : public Solver {
 public:
  explicit MazeSolver(const MazePuzzle& maze)
      : Solver(maze), puzzle_(maze), maze_(*maze.grid()), index_(maze) {}

  std::unique_ptr<Space> pose(const Request& request) override {
    const Moves moves = movesOf(request);
    const Exits& exits = index_.exits(moves);
    const GridMoves steps({maze_.cells, exits, exits, puzzle_.hasCosts(), moves != Moves::four, whyBarred},
                          heuristicOf(request));
    if (hasRules(maze_, request)) return poseRules(maze_, steps, request);
    const Place start = startOf(maze_, request, Walls::zeros);
    return described(steps.between({&start, 1}, goalsOf(maze_, request, Walls::zeros)), request);
  }

  Plan plan(const Request& request) override {
    const Method method = request.method(hasRules(maze_, request) ? Algorithm::astar : fastest());
    return {method.algorithm == Algorithm::jps ? poseJumps(request) : pose(request), method};
  }

  void solve(const Request& request, Result& result) override {
    if (hasRules(maze_, request)) return solveRules(*this, request, result);
    result.facets.clear();
    // The regions know of no way between two walls that touch at a corner.
    if (request.algorithm || request.asksForGuidance() || request.moves == Moves::eightAny)
      return Solver::solve(request, result);
    const Moves moves = movesOf(request);
    const Place start = startOf(maze_, request, Walls::zeros);
    const std::vector<Place> goals = goalsOf(maze_, request, Walls::zeros);
    const Method method = request.method(fastest());
    // A link holds the marks, and must show the same path whatever was asked before.
    RepeatedQueries* const queries =
        goals.size() == 1 && (request.from || request.to) ? index_.queries(moves) : nullptr;
    if (queries != nullptr && queries->answer(start, goals[0], request.wantsPath, result)) return;
    if (index_.isCutOff(start, goals)) {
      result = {.method = method};
      return;
    }
    Solver::solve(request, result);
    if (!result.found()) index_.noteFailure();
  }

  void prepare(const Request& request) override {
    const Moves moves = movesOf(request);
    index_.regions();
    if (RepeatedQueries* const queries = index_.queries(moves)) queries->prepare();
  }

 private:
  bool canJump() const { return !puzzle_.hasCosts() && maze_.sides.empty() && !maze_.hasLayers(); }
  Algorithm fastest() const { return canJump() ? Algorithm::jps : Algorithm::astar; }

  // Every request begins here, so this is also where the index learns of an edit.
  Moves movesOf(const Request& request) {
    index_.catchUp();
    const Moves moves = request.moves.value_or(Moves::four);
    if (moves != Moves::four && !maze_.sides.empty())
      fail("not-applicable", {"rooms with thin walls open only to their four sides, so moves must be 4"});
    return moves;
  }

  static bool hasDiagonals(const Request& request) {
    return request.moves.value_or(Moves::four) != Moves::four;
  }
  static Heuristic heuristicOf(const Request& request) {
    return request.heuristic.value_or(hasDiagonals(request) ? Heuristic::octile : Heuristic::manhattan);
  }

  std::unique_ptr<Space> described(std::unique_ptr<Space> space, const Request& request) const {
    space->hasEqualCosts = !puzzle_.hasCosts() && !hasDiagonals(request);
    if (hasDiagonals(request) && request.heuristic == Heuristic::manhattan)
      space->whyEstimateOvershoots = "Manhattan distance overestimates where diagonal moves are allowed.";
    return space;
  }

  std::unique_ptr<Space> poseJumps(const Request& request) {
    if (const char* rule = request.mazeRule())
      fail("not-applicable", {"jps skips the cells of a plain maze, and knows nothing of ", rule});
    if (!canJump()) {
      fail("not-applicable",
           {puzzle_.hasCosts() || !maze_.costs.empty()
                ? "jps skips cells because they cost the same, and here costs differ"
            : !maze_.hasLayers() ? "jps jumps between solid walls, and these rooms have thin ones"
                                 : "jps skips cells, and would jump past keys and doors, stops and hazards"});
    }
    const Moves moves = movesOf(request);
    const Place start = startOf(maze_, request, Walls::zeros);
    const std::vector<Place> goals = goalsOf(maze_, request, Walls::zeros);
    const Jumps jumps(maze_.cells, index_.openBits(), index_.bitsOf(goals), moves, heuristicOf(request),
                      scratch.tree);
    return described(jumps.between({&start, 1}, goals), request);
  }

  const MazePuzzle& puzzle_;
  const Maze& maze_;
  MazeIndex index_;
};

}  // namespace

std::unique_ptr<Solver> MazePuzzle::solver() const { return std::make_unique<MazeSolver>(*this); }

}  // namespace mazelab
