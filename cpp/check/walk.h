#pragma once

#include "check/question.h"

namespace mazelab {

// Places in order, legal or not.
struct Walk {
  // noState stands for a place that the puzzle lacks, and `stray` says what is wrong with the first such.
  std::vector<State> states;
  std::string stray;

  void add(const Extent& extent, Point point);
  // A place as `Puzzle::stateAt` takes it, but it may be a wall or no place at all.
  void add(const Puzzle& puzzle, const Value& place);
};

struct Ruling {
  // How many places are in order, which is also the number of the step at fault.
  std::size_t legal = 0;
  // Empty where every step is legal.
  std::string fault;
  // Of the legal part.
  Cost cost = 0;
  bool endsAtGoal = false;
};

Ruling ruleOn(const Walk& walk, const Question& question);

// The first step of a legal walk that lies on no shortest path, or the count of its places if none does.
std::size_t firstStepAstray(std::span<const State> states, const Question& question);

// `{states, fault: {step, reason}}`, with the states as far as the puzzle has them.
Value toValue(const Walk& walk, const Ruling& ruling);

}  // namespace mazelab
