#pragma once

#include "kinds/maze/rules/rule_mistakes.h"
#include "model/kind.h"

namespace mazelab {

// What a problem's input gives besides its puzzle. These are fields of the board too.
struct Extras {
  // The walls that may be broken.
  std::optional<int> k;
  // Points that fall on the grid, in their order.
  std::optional<Points> points;
  // The map is already that of the part which tiles it.
  bool isTiled = false;
};

struct Input {
  std::unique_ptr<Puzzle> puzzle;
  Extras extras;
};

// How a problem's inputs are written. What it leaves null is done as for any puzzle of the problem's kind.
struct InputFormat {
  // Whether a text could be no other problem's input.
  bool (*detects)(Source&) = nullptr;
  Input (*read)(Source&) = nullptr;
  // Empty where the format cannot show the puzzle, as after some edits.
  std::string (*write)(const Puzzle&, const Extras&) = nullptr;
  // Whether a maze that was read without a problem looks like one of these inputs.
  bool (*fits)(const Maze&) = nullptr;
};

// A contest's problem: a format, rules for each part, and what is counted.
struct Problem {
  enum class Counts : std::uint8_t { cost, places, cellsOnBestPaths, firstBlockingPoint };
  // Where a walk begins and ends, unless the input marks that.
  enum class Ends : std::uint8_t { marked, corners };

  struct Part {
    const char* asks;
    Request rules;
    Counts counts = Counts::cost;
    // The map is repeated this many times across and down, each time at a cost of one more.
    int tiles = 1;
  };

  std::string_view id;
  std::string_view title;
  const Kind* kind;
  std::string_view statement;
  std::vector<Part> parts;
  InputFormat format;
  Ends ends = Ends::marked;
  // What its site wants where there is no way, unless its inputs always have one.
  std::optional<std::variant<double, std::string>> noWay;
  // Why it has no part 2 here, where its site has one.
  const char* whyNoSecondPart = nullptr;
  // Those of its usual mistakes that do not follow from its rules. Only for a maze.
  std::span<const MistakenRule> mistakes;
  // A small input of our own, on which its usual mistakes show.
  const char* trap = nullptr;
};

}  // namespace mazelab
