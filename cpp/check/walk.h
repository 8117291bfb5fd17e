#pragma once

#include "check/question.h"
#include "check/results.h"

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

// The first step that lies on no shortest path, of a legal walk that costs more than the `best`.
std::size_t firstStepAstray(std::span<const State> states, Cost best, const Question& question);

JudgedPath judgedPath(const Walk& walk, const Ruling& ruling);

using Namer = FunctionRef<std::string(State)>;
// "Step 3, from (1, 2) to (2, 2),".
std::string sayStep(std::span<const State> states, std::size_t step, Namer nameOf);
std::string sayFault(const Walk& walk, const Ruling& ruling, Namer nameOf);

}  // namespace mazelab
