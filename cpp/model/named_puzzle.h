#pragma once

#include "model/puzzle.h"

namespace mazelab {

// A code or a word as the user gave it, with its place where it came from a text.
struct Written {
  std::string_view text;
  TextPlace place;

  // `role` names the value in the error.
  static Written from(const Value& text, std::string_view role);
  static std::vector<Written> eachOf(const Value& list, std::string_view role);
};

// A puzzle whose states are codes or words, and whose moves all cost the same.
class NamedPuzzle : public Puzzle {
 protected:
  // Refuses the options that belong to grids. `estimate` says what "manhattan" means here.
  bool wantsEstimate(const Value& options, std::string_view estimate) const;
  // The fewest moves, or -1. It searches again where `solution` may have missed them.
  int fewestMoves(const Route& route, const Solution& solution);
};

}  // namespace mazelab
