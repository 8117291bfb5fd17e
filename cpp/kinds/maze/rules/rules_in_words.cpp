#include "kinds/maze/rules/rules_in_words.h"

#include "kinds/maze/rules/items.h"

namespace mazelab {

std::string sayRules(const Maze& maze, const Request& request) {
  constexpr std::array movesInWords = {
      "steps up, down, left and right", "steps in 8 directions, past no corner",
      "steps in 8 directions, but not between two walls", "steps in any of 8 directions"};
  const Moves moves = request.moves.value_or(Moves::four);
  std::string words = movesInWords[static_cast<std::size_t>(moves)];
  const auto add = [&](std::initializer_list<Fragment> rule) { words += concat({"; ", concat(rule)}); };
  const bool hasCosts = !maze.costs.empty() || countAbove(maze.cells.cells(), Maze::floor) > 0;
  const bool hasStops =
      (request.stops && !request.stops->empty()) || std::ranges::count(maze.items.cells(), Maze::stop) > 0;
  const bool hasKeys = std::ranges::any_of(maze.items.cells(), isKey);
  add({hasCosts ? "a step costs what the cell that it enters does" : "a step costs 1"});
  if (moves != Moves::four)
    add({"a diagonal costs ", request.diagonalCost ? concat({*request.diagonalCost}) : "√2", " times that"});
  if (request.turnCost > 0) add({"a quarter turn costs ", *request.turnCost});
  if (request.turnCost > 0 && request.facing)
    add({"facing ", nameOfDirection(static_cast<Direction>(*request.facing)), " at first"});
  if (request.minRun) add({"at least ", counted(*request.minRun, "move"), " in a line"});
  if (request.maxRun) add({"at most ", counted(*request.maxRun, "move"), " in a line"});
  if (request.minRun || request.maxRun) add({"no turning back"});
  if (request.breaks > 0) add({counted(*request.breaks, "wall"), " may be entered"});
  if (hasKeys) add({"a door needs its key"});
  if (!maze.hazards.empty()) add({"never in a cell with a hazard, and waiting costs 1"});
  if (hasStops) add({"to every stop"});
  if (hasKeys && !hasStops && maze.goals.empty() && !request.to) add({"to every key"});
  if (request.roundTrip.value_or(false)) add({"back to the start"});
  if (request.legs > 1) add({*request.legs, " times between the start and the goal"});
  return words;
}

}  // namespace mazelab
