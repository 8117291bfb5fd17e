#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/space.h"

namespace mazelab {

// The number that stands for "there is no way through".
inline constexpr double noWay = std::numeric_limits<double>::infinity();

enum class CheckVerdict : std::uint8_t { right, tooHigh, tooLow, missedWay, illegal, unfinished, longer };

struct Fault {
  // The first illegal step, counted from 1; 0 where the path does not begin at the start.
  std::size_t step = 0;
  std::string reason;
};

// A path, legal or not, as far as it stays on the puzzle.
struct JudgedPath {
  std::vector<Place> places;
  std::optional<Fault> fault;
};

// A small puzzle on which a mistake shows.
struct Counterexample {
  std::string text;
  double expected = noWay;
  double mistaken = noWay;
};

// A common mistake that gives the number that was checked.
struct Cause {
  std::string_view id;
  std::string_view title;
  std::string_view remedy;
  // 0 where the puzzle has no parts.
  int part = 0;
  double expected = noWay;
  std::optional<Counterexample> test;
  // What a program with the mistake finds. A blind spot has none.
  std::optional<JudgedPath> path;
  // A step of a best path that the mistake forbids.
  std::optional<std::array<Place, 2>> refused;
  // The illegal or the refused step, in words.
  std::string evidence;
};

// A problem that fits the puzzle, and under which the answer would be right.
struct OtherProblem {
  std::string_view id;
  std::string_view title;
  // 0 where it has no parts.
  int part = 0;
};

// No sentence of a result gives the right number away.
struct CheckResult {
  bool isRight() const { return verdict == CheckVerdict::right; }

  CheckVerdict verdict = CheckVerdict::right;
  std::string headline;
  std::string detail;
  // All that is said, as one text.
  std::string explanation;
  double expected = noWay;
  // In place of `expected`, where the answer is no number.
  std::string expectedText;
  // The number as it was read, or the cost of a legal path.
  std::optional<double> given;
  // 0 where the puzzle has no parts.
  int part = 0;

  // The rules that it was judged by, in words.
  std::string rules;
  std::optional<OtherProblem> otherProblem;
  // The width of the grid that its paths are on, where that is not the puzzle's own.
  int width = 0;

  // Of a path: how it was read, in words, and its first step that lies on no shortest path.
  std::optional<JudgedPath> path;
  std::string reading;
  std::optional<std::size_t> astray;

  // The mistakes that give this wrong number and hardly by chance, and the others that give it.
  std::vector<Cause> causes;
  std::vector<Cause> possibleCauses;
  // With a wrong answer: how to learn more.
  std::string_view nextStep;
  // With a right number: the mistakes that this puzzle would not have exposed.
  std::optional<std::vector<Cause>> blindSpots;
};

// A walk so far: its legal part, and the fault of the step after that.
struct Progress {
  JudgedPath path;
  double cost = 0;
  bool finished = false;
  // Once it is finished: the least cost, and the first step that lies on no shortest path.
  std::optional<double> best;
  std::optional<std::size_t> astray;
  // If asked for: the next place on a best way on, or noPlace where there is no way.
  std::optional<Place> hint;
  // The name of each move, and what the last state holds besides its place.
  std::vector<std::string> moves;
  std::string holding;
  Facets facets;
};

}  // namespace mazelab
