#pragma once

#include "base/text_at.h"
#include "model/puzzle.h"

namespace mazelab {

// `role` names the value in the error.
TextAt toTextAt(const Value& text, std::string_view role);
std::vector<TextAt> toTextsAt(const Value& list, std::string_view role);

// A puzzle whose states are codes or words, and whose moves all cost the same.
class NamedPuzzle : public Puzzle {
 protected:
  // Refuses the options that belong to grids. `estimate` says what "manhattan" means here.
  bool wantsEstimate(const Value& options, std::string_view estimate) const;
  // The fewest moves, or -1. It searches again where `solution` may have missed them.
  int fewestMoves(const Route& route, const Solution& solution);
};

}  // namespace mazelab
