#pragma once

// The untyped interface of release 0.1, over the typed one. New code includes mazelab/load.h and
// mazelab/searcher.h.
#include "edge/options.h"
#include "mazelab/load.h"
#include "mazelab/searcher.h"

namespace mazelab {

struct Solution {
  Outcome outcome;
  Method method;
  std::string caveat;
};

class UntypedPuzzle {
 public:
  explicit UntypedPuzzle(std::unique_ptr<Puzzle> puzzle) : puzzle_(std::move(puzzle)), searcher_(*puzzle_) {}

  std::string_view kind() const { return puzzle_->kind().name; }
  std::string nameOf(Place place) const { return searcher_.nameOf(place); }
  Solution solve(const Value& options, Observer* observer) {
    const Result& result = searcher_.solve(toRequest(options), observer);
    const Cost cost = result.found() ? CostUnit().of(result.cost) : noCost;
    return {{result.status, cost, result.path, result.expanded, result.peakFrontier},
            result.method,
            result.caveat};
  }

 private:
  std::unique_ptr<Puzzle> puzzle_;
  Searcher searcher_;
};

struct Opened {
  std::unique_ptr<UntypedPuzzle> puzzle;
  Reading reading;
};

inline Opened openPuzzle(std::string_view text, const Value& options = {}) {
  LoadedPuzzle loaded = loadPuzzle(text, toReadOptions(options));
  return {std::make_unique<UntypedPuzzle>(std::move(loaded.puzzle)), std::move(loaded.reading)};
}

}  // namespace mazelab
