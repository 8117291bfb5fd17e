#pragma once

#include <functional>

#include "search/space.h"

namespace mazelab {

class Puzzle;
class Source;
class Variant;
struct Request;

// A common mistake, as a small change to a space or to the search of it.
struct Mistake {
  const char* id;
  const char* title;
  const char* remedy;
  // A small puzzle on which the mistake shows; null where the kind's trap serves.
  const char* test;
  // Programs make some mistakes in several forms, such as one for each order of the neighbours.
  int forms;
  std::function<void(Variant&)> bend;
};

// What Check knows of a puzzle, beyond its space. An empty one serves: some mistakes can be made on any
// puzzle.
struct Rulebook {
  // The likelier come first.
  std::vector<Mistake> mistakes;
  // A small puzzle that depth-first and greedy search get wrong, or null.
  const char* trap = nullptr;
  // Reads a test that is not in its kind's own text, and gives the request the rules that it states.
  std::function<std::unique_ptr<Puzzle>(Source&, Request&)> readTest;
  // Why no path in the space has this whole cost, or null.
  std::function<const char*(const Space&, std::int64_t cost)> whyNoSuchCost;
  // For names that are more than one word or number: the bytes of the one that begins this text, or 0.
  std::function<std::size_t(std::string_view)> lengthOfName;
  // For a puzzle that is no grid, but whose moves go up, right, down and left: where one leads, or nothing.
  std::function<std::string(std::string_view from, int direction)> nameAfterSlide;
  bool hasParts = false;
  bool hasWords = false;
  // Its source asks for the words of a ladder, and not for the changes.
  bool countsWords = false;
  // The number wanted is that of a path's cells, and not of its steps.
  bool countsCells = false;
  // All its steps cost the same, also under each of its mistakes.
  bool hasEqualSteps = false;
  // Its cells are written as letters, from a.
  bool hasLetters = false;
};

}  // namespace mazelab
