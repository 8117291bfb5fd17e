#pragma once

#include <array>
#include <string_view>

#include "base/value.h"
#include "search/any_space.h"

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
inline constexpr std::array<std::string_view, 9> algorithmNames = {
    "bfs", "dfs", "dijkstra", "astar", "weighted-astar", "greedy", "bidirectional", "jps", "idastar"};

enum class Heuristic : std::uint8_t { manhattan, octile, euclidean, chebyshev, none };
inline constexpr std::array<std::string_view, 5> heuristicNames = {"manhattan", "octile", "euclidean",
                                                                   "chebyshev", "none"};

// How to search: an algorithm and its settings.
struct Method {
  Algorithm algorithm = Algorithm::astar;
  Ranking ranking;
  std::uint64_t budget = Query().budget;

  // Reads `algorithm`, `weight`, `tieBreak` and `budget`, and refuses those that do not apply.
  static Method read(const Value& options, Algorithm fallback);

  std::string_view name() const { return algorithmNames[static_cast<std::size_t>(algorithm)]; }
  bool usesEstimate() const { return ranking.estimateWeight > 0; }

  // `jps` is best-first search here: the jumps are the space's.
  Outcome run(const AnySpace& space, std::span<const State> sources, Goals goals, Scratch& scratch,
              Observer* observer) const;
};

}  // namespace mazelab
