#pragma once

#include "model/solver.h"

namespace mazelab {

// Searches one puzzle, which must outlive it. It owns the scratch memory and the indexes, and only reads the
// puzzle: give each thread its own. A request that the puzzle refuses throws `Error`.
class Searcher {
 public:
  explicit Searcher(const Puzzle& puzzle) : solver_(puzzle.solver()) {}

  // Searches to the end, and puts the path's places in `path`. `result` then has all but that path.
  Status find(const Request& request, std::vector<Place>& path);
  // The same search, with the path left in the result.
  const Result& solve(const Request& request, Observer* observer = nullptr);

  // The same search in slices: after `begin`, call `advance` for as long as it says `running`. Any other
  // search by this Searcher ends it.
  void begin(const Request& request, Observer* observer = nullptr);
  Status advance(std::uint64_t expansions);

  // Of the latest search. It holds until the next.
  const Result& result() const { return result_; }

  // Builds an index for one rule of moves, which requests that name no algorithm then use.
  void prepare(const Request& request) { solver_->prepare(request); }
  std::string nameOf(Place place) const { return solver_->nameOf(place); }
  // For questions beyond one path, such as those of model/survey.h.
  Solver& solver();

 private:
  std::unique_ptr<Solver> solver_;
  Result result_;
  // Of a search in slices.
  Request request_;
  Solver::Plan plan_;
  Observer nobody_;
  std::unique_ptr<Search> search_;
};

}  // namespace mazelab
