#pragma once

#include <limits>
#include <optional>
#include <variant>

#include "search/method.h"

namespace mazelab {

struct Result {
  static constexpr double noWay = std::numeric_limits<double>::infinity();

  bool found() const { return status == Status::found; }
  // Whether no cheaper path can exist.
  bool isExact() const { return caveat.empty(); }

  // `stopped` means that the budget ran out, or that an observer ended the search.
  Status status = Status::noWay;
  double cost = noWay;
  // From the start to the goal, both included.
  std::vector<Place> path;
  // Of each place of the path, where states are more than places.
  Facets facets;
  std::uint64_t expanded = 0;
  std::uint32_t peakFrontier = 0;
  Method method;
  // Why a cheaper path may exist.
  std::string caveat;
  // The answer came from what `Searcher::prepare` makes.
  bool isPrepared = false;

  // The rest is exact whatever the method, and is set by the kinds that have it.
  struct Part {
    double cost = noWay;
    std::vector<Place> path;
  };
  std::optional<std::array<Part, 2>> parts;
  // What LeetCode wants: a lock's turns or -1, a ladder's words or 0.
  std::optional<int> leetcode;
  std::optional<double> shortestLadders;
  // Why there is no way, where the fault lies with an end.
  std::string obstacle;

  // What a contest's problem wants typed in.
  struct Answer {
    std::string_view problem;
    int part = 1;
    // `noWay` where there is none and the problem has no figure for that.
    std::variant<double, std::string> value = noWay;
    // The places that it counts or names.
    std::vector<Place> marked;
    // The width of the part's grid, where that is not the puzzle's own.
    int width = 0;
  };
  std::optional<Answer> answer;
};

}  // namespace mazelab
