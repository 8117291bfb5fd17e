#pragma once

#include "mazelab/searcher.h"

namespace mazelab {

enum class Level : std::uint8_t { easy, medium, hard };
constexpr std::array<std::string_view, 3> namesOf(Level) { return {"easy", "medium", "hard"}; }

// How hard a person finds it to see the best way.
struct Difficulty {
  // A level needs both figures: many choices are easy if the obvious one is always right.
  Level level() const;

  // The places on a best way with more than one way on.
  int choices = 0;
  // The places that always heading for the goal (greedy search) visits, beyond as many as a best way has.
  int misled = 0;
};

// Refuses a puzzle that has no way.
Difficulty difficultyOf(Searcher& searcher, const Request& request);

}  // namespace mazelab
