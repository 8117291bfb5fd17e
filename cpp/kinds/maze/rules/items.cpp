#include "kinds/maze/rules/items.h"

#include <cmath>

#include "model/grid_ends.h"

namespace mazelab {
namespace {

void clearBarredCells(const Maze& maze, ByteGrid& layer) {
  if (layer.empty()) return;
  if (maze.start) layer[*maze.start] = 0;
  for (const Point goal : maze.goals) layer[goal] = 0;
  for (Place cell = 0; cell < layer.size(); ++cell) {
    if (maze.cells[cell] == Maze::wall) layer[cell] = 0;
  }
  if (std::ranges::max(layer.cells()) == 0) layer = {};
}

[[noreturn]] void refuseAt(const Maze& maze, Place cell, std::string_view what, std::string_view fault) {
  const Point point = maze.cells.pointOf(cell);
  fail("bad-board", {"the ", what, " at ", nameOf(point), " ", fault}, placeInText(point, maze.cells));
}

void requireSoundItems(const Maze& maze) {
  ItemSet keys = 0;
  for (Place cell = 0; cell < maze.items.size(); ++cell) {
    const std::uint8_t item = maze.items[cell];
    if (item != 0 && item != Maze::stop && !isKey(item) && !isDoor(item))
      refuseAt(maze, cell, "item", "is no key, door or stop");
    if ((keys & keyAt(maze, cell)) != 0)
      refuseAt(maze, cell, concat({"key ", static_cast<char>(item)}), "lies in two cells");
    keys |= keyAt(maze, cell);
  }
}

void tidyCosts(Maze& maze) {
  if (maze.costs.empty()) return;
  if (maze.costs.size() != maze.cells.size())
    fail("bad-board",
         {"a board of ", maze.cells.size(), " cells needs as many costs, not ", maze.costs.size()});
  for (Place cell = 0; cell < maze.cells.size(); ++cell) {
    const double cost = maze.costs[cell];
    // NOLINTNEXTLINE(readability-simplify-boolean-expr): this form also refuses NaN.
    if (cost != 0 && !(cost >= Maze::leastOwnCost && cost <= Maze::greatestOwnCost))
      refuseAt(maze, cell, "cost", "must be from 0.000001 to 1,000,000");
    if (maze.cells[cell] == Maze::wall) maze.costs[cell] = 0;
    if (maze.costs[cell] != 0) setCost(maze, cell, cost);
  }
  if (std::ranges::max(maze.costs) == 0) maze.costs = {};
}

}  // namespace

void tidyLayers(Maze& maze) {
  clearBarredCells(maze, maze.items);
  clearBarredCells(maze, maze.hazards);
  requireSoundItems(maze);
  for (Place cell = 0; cell < maze.hazards.size(); ++cell) {
    if (maze.hazards[cell] >> straightDirections != 0) refuseAt(maze, cell, "hazard", "must be from 1 to 15");
  }
  if (!maze.hazards.empty() && !maze.sides.empty())
    fail("not-applicable", {"hazards need whole cells for walls, not thin walls"});
  tidyCosts(maze);
}

void setCost(Maze& maze, Place cell, double cost) {
  const double nearest = std::clamp<double>(std::round(cost), Maze::floor, Maze::greatestCost);
  maze.cells[cell] = static_cast<std::uint8_t>(nearest);
  if (nearest != cost) maze.costs.resize(maze.cells.size());
  if (!maze.costs.empty()) maze.costs[cell] = nearest == cost ? 0 : cost;
}

}  // namespace mazelab
