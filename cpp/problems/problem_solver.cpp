#include "kinds/maze/maze.h"
#include "kinds/maze/rules/posing.h"
#include "model/survey.h"
#include "problems/digit_search.h"
#include "problems/falling_points.h"
#include "problems/problem_puzzle.h"
#include "search/rules.h"

namespace mazelab {
namespace {

// The rules of an input that has no way because of an end: there are no moves, and no goal.
struct Stuck {
  State size() const { return cells; }
  static void forEachMove(State /*from*/, const auto& /*visit*/) {}
  static std::string whyNot(State /*from*/, Place /*to*/) {
    return "an end is blocked or missing, so there is no way";
  }

  State cells;
};

class ProblemSolver final : public Solver {
 public:
  explicit ProblemSolver(const ProblemPuzzle& input)
      : Solver(input), input_(input), problem_(*input.problem()), plain_(input.plain().solver()) {}

  Solver& forPart(int part) override {
    if (input_.partOf({.part = part}).tiles == input_.partOf({}).tiles) return *this;
    if (derived_ == nullptr || derivedAt_ != input_.revision()) {
      derivedSolver_ = nullptr;
      derived_ = input_.derivedFor(part);
      derivedSolver_ = derived_->solver();
      derivedAt_ = input_.revision();
    }
    return *derivedSolver_;
  }

  std::unique_ptr<Space> pose(const Request& request) override {
    if (Solver* other = otherFor(request)) return other->pose(request);
    if (obstacleTo(request).empty()) return plain_->pose(input_.completed(request));
    const std::array starts = {namedStart(request)};
    return spaceOf(Stuck{placeCount()}, starts);
  }

  Plan plan(const Request& request) override {
    Solver* const other = otherFor(request);
    if (other == nullptr && !obstacleTo(request).empty()) return {pose(request), Method(Algorithm::bfs)};
    Solver& planner = other != nullptr ? *other : *plain_;
    Plan planned = planner.plan(input_.completed(request));
    if (planned.scratch == nullptr) planned.scratch = &planner.scratch;
    return planned;
  }

  void solve(const Request& request, Result& result) override {
    if (Solver* other = otherFor(request)) {
      other->solve(request, result);
      result.answer->width = other->puzzle.grid()->cells.width();
    } else if (obstacleTo(request).empty()) {
      solvePlain(input_.completed(request), result);
      addAnswer(request, result);
    } else {
      Solver::solve(request, result);
    }
  }

  void addFigures(const Request& request, const Space& searched, Result& result) override {
    if (Solver* other = otherFor(request)) {
      other->addFigures(request, searched, result);
      result.answer->width = other->puzzle.grid()->cells.width();
      return;
    }
    result.obstacle = obstacleTo(request);
    if (result.obstacle.empty()) plain_->addFigures(input_.completed(request), searched, result);
    addAnswer(request, result);
  }

  void prepare(const Request& request) override { plain_->prepare(input_.completed(request)); }
  // These speak of the map of the latest request's part.
  Place placeCount() const override { return latest().placeCount(); }
  std::string nameOf(Place place) const override { return latest().nameOf(place); }
  Place placeAt(const PlaceName& name, std::string_view role) override { return plain_->placeAt(name, role); }
  Place namedStart(const Request& request) override { return plain_->namedStart(request); }

 private:
  // The solver of the request's part, unless that is this one.
  Solver* otherFor(const Request& request) {
    Solver* const solver = request.part ? &forPart(*request.part) : this;
    isOnDerived_ = solver != this;
    return isOnDerived_ ? solver : nullptr;
  }
  const Solver& latest() const { return isOnDerived_ ? *derivedSolver_ : *plain_; }

  void solvePlain(const Request& request, Result& result) {
    if (problem_.kind != &mazeKind) return plain_->solve(request, result);
    const Maze& maze = mazeOf(input_);
    const bool asksNothing = !request.algorithm && !request.asksForGuidance() && !request.budget &&
                             !request.moves && !request.from && !request.to;
    if (asksNothing && !hasRules(maze, request) && maze.sides.empty() && maze.start &&
        maze.goals.size() == 1) {
      result = searchByBuckets(maze);
    } else {
      plain_->solve(request, result);
    }
  }

  // A plain maze refuses such ends, but to a problem they are an input with no way.
  std::string_view obstacleTo(const Request& request) const {
    if (problem_.kind != &mazeKind) return "";
    const Maze& maze = mazeOf(input_);
    if (!request.from && maze.start && maze.cells[*maze.start] == Maze::wall) return "the start is blocked";
    if (request.to || request.stops || !maze.items.empty()) return "";
    if (maze.goals.empty()) return problem_.noWay ? "there is no exit" : "";
    return maze.cells[maze.goals[0]] == Maze::wall ? "the goal is blocked" : "";
  }

  void addAnswer(const Request& request, Result& result) {
    const Request rules = input_.completed(request).rulesAlone();
    Result::Answer answer{problem_.id, rules.part.value_or(1), problem_.noWay.value_or(Result::noWay)};
    const Problem::Counts counts = input_.partOf(rules).counts;
    Result exact;
    if (!result.isExact()) plain_->solve(rules, exact);
    const Result& best = result.isExact() ? result : exact;
    if (counts == Problem::Counts::firstBlockingPoint) {
      nameBlockingPoint(rules, answer);
    } else if (best.found() && counts == Problem::Counts::cellsOnBestPaths) {
      countCellsOnBestPaths(rules, answer);
    } else if (best.found()) {
      answer.value = best.cost + (counts == Problem::Counts::places ? 1 : 0);
    }
    result.answer = std::move(answer);
  }

  void nameBlockingPoint(const Request& rules, Result::Answer& answer) const {
    if (rules.from || rules.to || rules.moves.value_or(Moves::four) != Moves::four ||
        hasRules(mazeOf(input_), rules))
      fail("not-applicable", {"the first blocking point is found only under the problem's own rules"});
    const Points points = input_.extras().points.value_or(Points());
    const std::optional<std::size_t> count = pointsToBlock(mazeOf(input_), points);
    if (!count) return;
    const Point point = points[*count - 1];
    answer.value = concat({point.x, ",", point.y});
    answer.marked = {input_.grid()->cells.stateOf(point)};
  }

  void countCellsOnBestPaths(const Request& rules, Result::Answer& answer) {
    const std::vector<std::uint8_t> passes = shortestPathsOf(*plain_, rules).passes;
    for (Place cell = 0; cell < passes.size(); ++cell) {
      if (passes[cell] != 0) answer.marked.push_back(cell);
    }
    answer.value = static_cast<double>(answer.marked.size());
  }

  const ProblemPuzzle& input_;
  const Problem& problem_;
  std::unique_ptr<Solver> plain_;
  std::unique_ptr<ProblemPuzzle> derived_;
  std::unique_ptr<Solver> derivedSolver_;
  std::uint64_t derivedAt_ = 0;
  bool isOnDerived_ = false;
};

}  // namespace

std::unique_ptr<Solver> ProblemPuzzle::solver() const { return std::make_unique<ProblemSolver>(*this); }

}  // namespace mazelab
