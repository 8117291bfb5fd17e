#pragma once

#include <optional>
#include <variant>

#include "grid/moves.h"
#include "search/method.h"

namespace mazelab {

// A place as its user names it: a cell's x and y, a code or a word.
using PlaceName = std::variant<Point, std::string>;

enum class Strategy : std::uint8_t { reverse, eachStart, promisingStarts };
constexpr std::array<std::string_view, 3> namesOf(Strategy) {
  return {"reverse", "each-start", "promising-starts"};
}

enum class Count : std::uint8_t { changes, words };
constexpr std::array<std::string_view, 2> namesOf(Count) { return {"changes", "words"}; }

// In the order of the directions.
enum class Facing : std::uint8_t { north, east, south, west };
constexpr std::array<std::string_view, 4> namesOf(Facing) { return {"north", "east", "south", "west"}; }

using Points = std::vector<Point>;

// One question to a puzzle: `Request{.moves = Moves::eight, .from = Point{0, 2}}`. What is left out has its
// default.
struct Request {
#define OPTION(name, Type, ...) std::optional<Type> name;
#include "mazelab/rules.def"
#define OPTION(name, Type, ...) std::optional<Type> name;
#include "mazelab/method.def"
  // Without the path, a prepared maze answers sooner.
  bool wantsPath = true;

  // The same question, with how to search left open.
  Request rulesAlone() const;
  // Whether it has a setting that only A* takes, and so implies that algorithm.
  bool asksForGuidance() const { return heuristic || weight || tieBreak || reopen; }
  // The name of an option that is set and that only a maze takes, or null.
  const char* mazeRule() const;
  // Refuses the settings that the algorithm does not take.
  Method method(Algorithm fastest, bool takesStartsInTurn = false) const;
};

// These refuse the other sort of name. `role` names the place in the error, as in "the start".
Point pointIn(const PlaceName& name, std::string_view role);
std::string_view textIn(const PlaceName& name, std::string_view role);

}  // namespace mazelab
