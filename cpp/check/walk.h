#pragma once

#include "check/question.h"
#include "check/results.h"

namespace mazelab {

// Places in order, legal or not.
struct Walk {
  // noPlace stands for a place that the puzzle lacks, and `stray` says what is wrong with the first such.
  std::vector<Place> places;
  std::string stray;

  void add(const Extent& extent, Point point);
  // It may be a wall, or no place at all.
  void add(Solver& solver, const PlaceName& name);
};

// A walk as the rules see it: the moves of its legal part, and what ends that.
struct Ruling {
  // How many places are in order, which is also the number of the step at fault.
  std::size_t legal() const { return states.size(); }

  std::vector<State> states;
  // The move that leaves each state but the last.
  std::vector<Move> moves;
  Cost cost = 0;
  bool endsAtGoal = false;
  // Empty where every step is legal.
  std::string fault;
};

Ruling ruleOn(const Walk& walk, const Question& question);

// The first step that lies on no shortest path, of a legal walk that costs more than the `best`.
std::size_t firstStepAstray(const Ruling& ruling, Cost best, const Question& question);

JudgedPath judgedPath(const Walk& walk, const Ruling& ruling);

using Namer = FunctionRef<std::string(Place)>;
// "Step 3, from (1, 2) to (2, 2),".
std::string sayStep(std::span<const Place> places, std::size_t step, Namer nameOf);
std::string sayFault(const Walk& walk, const Ruling& ruling, Namer nameOf);

}  // namespace mazelab
