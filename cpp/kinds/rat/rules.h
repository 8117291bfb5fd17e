#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kinds/rat/rat_maze.h"

namespace mazelab::rat {

// The moves come first, numbered as directions are.
enum class Action : std::uint8_t { north, east, south, west, grab, eat, drop, smell, exit };
using Actions = std::vector<Action>;
inline constexpr std::string_view actionLetters = "NESWgedsx";

constexpr bool isMove(Action action) { return action < Action::grab; }
constexpr Action moveTowards(Direction direction) { return static_cast<Action>(direction); }
constexpr Direction directionOf(Action move) { return static_cast<Direction>(move); }

std::string lettersOf(std::span<const Action> actions);
// White space between letters is skipped.
Actions readActions(std::string_view letters);

enum class Cell : std::uint8_t { wall, open, start, exit, cheese, unknown };

// Refuses a maze whose start, exit and cheese do not each have an open cell of their own.
Grid<Cell> cellsOf(const RatMaze& maze);

using Points = std::int64_t;
inline constexpr int noLimit = std::numeric_limits<int>::max();

// The defaults are the contest's. No value is negative.
struct Rules {
  Points actionCost = 1;
  Points moveCost = 2;
  Points eatPoints = 1000;
  Points dropPoints = 2500;
  Points exitPoints = 5000;
  int smellRange = 5;
  // The most actions in a game, the start included. Without it, the contest's four for each plain cell.
  std::optional<int> limit;

  Points stepCost() const { return moveCost + actionCost; }
  int limitFor(int plainCells) const;
  int limitFor(const RatMaze& maze) const;
};

// What the rat perceives after an action, or at the start.
struct Observation {
  Cell here = Cell::start;
  std::array<Cell, straightDirections> around{};
  bool success = true;
  std::optional<int> smelled;
};

// What the rat is told beforehand. The contest's limit is no part of it: that would give away the open area.
struct Briefing {
  int width = 0;
  int height = 0;
  int cheese = 0;
  Rules rules;
};

}  // namespace mazelab::rat
