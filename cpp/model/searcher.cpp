#include "mazelab/searcher.h"

#include <utility>

#include "model/kind.h"

namespace mazelab {
namespace {

void refuseForeignSettings(const Puzzle& puzzle, const Request& request) {
  if (request.tieBreak == TieBreak::alphabetical && !puzzle.kind().hasAlphabet)
    fail("not-applicable", {"only a graph's ties can go alphabetically"});
  if (request.heuristic > Heuristic::none && puzzle.grid() != nullptr)
    fail("not-applicable", {"a grid's heuristic is manhattan, octile, euclidean, chebyshev or none"});
}

}  // namespace

Solver& Searcher::solver() {
  search_ = nullptr;
  return *solver_;
}

Status Searcher::find(const Request& request, std::vector<Place>& path) {
  // The caller's buffer is lent to the result, so that a prepared query allocates nothing.
  result_.path.swap(path);
  solve(request);
  result_.path.swap(path);
  result_.path.clear();
  return result_.status;
}

const Result& Searcher::solve(const Request& request, Observer* observer) {
  if (observer == nullptr) {
    refuseForeignSettings(solver_->puzzle, request);
    solver().solve(request, result_);
  } else {
    begin(request, observer);
    advance(Search::unlimited);
  }
  return result_;
}

void Searcher::begin(const Request& request, Observer* observer) {
  refuseForeignSettings(solver_->puzzle, request);
  plan_ = solver().plan(request);
  request_ = request;
  result_ = {.status = Status::running, .method = plan_.method};
  search_ = plan_.method.begin(*plan_.space, plan_.space->starts,
                               plan_.scratch != nullptr ? *plan_.scratch : solver_->scratch,
                               observer != nullptr ? *observer : nobody_);
}

Status Searcher::advance(std::uint64_t expansions) {
  if (search_ == nullptr) return result_.status == Status::running ? Status::stopped : result_.status;
  if (search_->outcome.status == Status::running) search_->advance(expansions);
  result_.expanded = search_->outcome.expanded;
  if (search_->outcome.status == Status::running) return Status::running;
  Outcome outcome = finish(std::exchange(search_, nullptr));
  solver_->conclude(request_, std::exchange(plan_, Solver::Plan()), std::move(outcome), result_);
  return result_.status;
}

}  // namespace mazelab
