#pragma once

#include <memory>

#include "search/observer.h"
#include "search/space.h"

namespace mazelab {

enum class Algorithm : std::uint8_t {
  bfs,
  dfs,
  dijkstra,
  astar,
  weightedAstar,
  greedy,
  bidirectional,
  jps,
  idastar
};
constexpr std::array<std::string_view, 9> namesOf(Algorithm) {
  return {"bfs", "dfs", "dijkstra", "astar", "weighted-astar", "greedy", "bidirectional", "jps", "idastar"};
}

// A grid takes those up to `none`. `given` is a graph's own h, and the rest are for sliding tiles.
enum class Heuristic : std::uint8_t {
  manhattan,
  octile,
  euclidean,
  chebyshev,
  none,
  given,
  misplaced,
  linearConflict,
  patternDatabase
};
constexpr std::array<std::string_view, 9> namesOf(Heuristic) {
  return {"manhattan", "octile",    "euclidean",       "chebyshev",       "none",
          "given",     "misplaced", "linear-conflict", "pattern-database"};
}

// How to search: an algorithm and its settings. `jps` is best-first search here, as the jumps are the
// space's.
struct Method {
  // With its usual settings.
  explicit Method(Algorithm chosen);
  Method() : Method(Algorithm::astar) {}

  std::string_view name() const { return namesOf(algorithm)[static_cast<std::size_t>(algorithm)]; }
  bool usesEstimate() const { return ranking.estimateWeight > 0; }
  // Why it may miss the best path in this space; empty where it cannot.
  std::string caveatIn(const Space& space) const;

  // Searches unwatched, to the end.
  Outcome run(const Space& space, std::span<const State> starts, Scratch& scratch) const;
  // Begins a search that is watched, or is to run in slices. It takes the same steps as `run`.
  std::unique_ptr<Search> begin(const Space& space, std::span<const State> starts, Scratch& scratch,
                                Observer& observer) const;

  Algorithm algorithm;
  Ranking ranking;
  // Searches from each start in turn and keeps the best, in place of one search from all of them.
  bool takesStartsInTurn = false;
  // The most expansions, for the methods that repeat their work: IDA*, and starts in turn.
  std::uint64_t budget = Query().budget;
};

// Runs a search to its end, and takes its outcome.
Outcome finish(const std::unique_ptr<Search>& search);

}  // namespace mazelab
