#include <utility>

#include "check/variant.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/rule_mistakes.h"

namespace mazelab {
namespace {

template <class T>
bool drop(std::optional<T>& rule) {
  return std::exchange(rule, {}).has_value();
}

// The first form adds 1, and the second takes 1.
bool missByOne(std::optional<int>& rule, int form, int least) {
  return rule && (*rule += form == 0 ? 1 : -1) >= least;
}

template <Moves moves>
bool moveBy(Maze& maze, Request& request, int /*form*/) {
  if (moves == Moves::four) request.diagonalCost.reset();
  const Moves right = std::exchange(request.moves, moves).value_or(Moves::four);
  return right != moves && right != Moves::four && maze.sides.empty();
}

constexpr MistakenRule table[] = {
    {"turns-free", "Turns cost nothing", "Add the cost of each quarter turn, as well as that of each step.",
     [](Maze&, Request& request, int) { return drop(request.turnCost); }},
    {"first-turn-free", "The heading at the start ignored",
     "The walk starts with a heading, so a first move in another direction pays for its turn.",
     [](Maze&, Request& request, int) { return request.turnCost && drop(request.facing); }},
    {"wrong-facing", "The wrong heading at the start",
     "Check which way the walk starts, and whether your directions are (x, y) or (row, column).",
     [](Maze&, Request& request, int form) {
       if (!request.turnCost || !request.facing) return false;
       request.facing =
           static_cast<Facing>((static_cast<int>(*request.facing) + form + 1) % straightDirections);
       return true;
     },
     3},
    {"max-run-off-by-one", "The longest run is off by one",
     "The move that follows a turn is the first of its line. Count it, and allow exactly as many as the rule "
     "does.",
     [](Maze&, Request& request, int form) {
       return missByOne(request.maxRun, form, request.minRun.value_or(1));
     },
     2},
    {"min-run-off-by-one", "The shortest run is off by one",
     "The move that follows a turn is the first of its line. A turn is allowed once the line has the least "
     "length.",
     [](Maze&, Request& request, int form) {
       return missByOne(request.minRun, form, 1) &&
              request.minRun <= request.maxRun.value_or(*request.minRun);
     },
     2},
    {"runs-ignored", "No limit on moves in a line",
     "Keep the heading and the length of the run in the state.",
     [](Maze&, Request& request, int) {
       const bool hadLeast = drop(request.minRun);
       return drop(request.maxRun) || hadLeast;
     }},
    {"breaks-off-by-one", "The count of broken walls is off by one",
     "A wall may be entered as long as one break is left, and the last may be used.",
     [](Maze& maze, Request& request, int form) {
       return maze.sides.empty() && missByOne(request.breaks, form, 0);
     },
     2},
    {"no-return", "No return to the start", "The way back counts too, and it may change the best order.",
     [](Maze&, Request& request, int) { return std::exchange(request.roundTrip, false).value_or(false); }},
    {"doors-ignored", "Doors walked through", "A door is a wall until its key has been picked up.",
     [](Maze& maze, Request&, int) {
       const bool hasDoors = std::ranges::any_of(maze.items.cells(), isDoor);
       for (Place cell = 0; cell < maze.items.size(); ++cell) {
         if (isDoor(maze.items[cell])) maze.items[cell] = 0;
       }
       return hasDoors;
     }},
    {"hazards-ignored", "Hazards ignored", "A move is legal only if no hazard is in that cell after it.",
     [](Maze& maze, Request&, int) { return !std::exchange(maze.hazards, {}).empty(); }},
    {"moves-4", "No diagonal moves", "These rules allow diagonals.", moveBy<Moves::four>},
    {"moves-8", "Diagonals between open cells only", "These rules let a diagonal pass the corner of a wall.",
     moveBy<Moves::eight>},
    {"moves-8-cut", "Diagonals that need one open side",
     "That is the move rule 8-cut, and another is set here.", moveBy<Moves::eightCut>},
    {"moves-squeeze", "Diagonals that squeeze between walls",
     "No move passes between two walls that touch at a corner.", moveBy<Moves::eightAny>},
};

// With its path as places. `stopped` where the other puzzle is too large.
Outcome solveInstead(Maze maze, const Request& request, CostUnit unit) {
  Result result;
  try {
    const MazePuzzle puzzle(std::move(maze));
    puzzle.solver()->solve(request, result);
  } catch (const Error&) {
    return {.status = Status::stopped};
  }
  return {result.status, result.found() ? unit.of(result.cost) : noCost, std::move(result.path)};
}

}  // namespace

Mistake mistakeOf(const MistakenRule& rule, const Maze& maze) {
  const auto bend = [&maze, &rule](Variant& variant) {
    Request request = variant.question.request;
    Maze bent = maze;
    variant.applies = rule.bend(bent, request, variant.form);
    variant.findsPlaces = true;
    variant.ownSearch = [bent = std::move(bent), request, unit = variant.unit] {
      return solveInstead(bent, request, unit);
    };
  };
  return {rule.id, rule.title, rule.remedy, nullptr, rule.forms, bend};
}

std::vector<Mistake> mistakenRules(const Maze& maze) {
  std::vector<Mistake> mistakes;
  for (const MistakenRule& rule : table) mistakes.push_back(mistakeOf(rule, maze));
  return mistakes;
}

}  // namespace mazelab
