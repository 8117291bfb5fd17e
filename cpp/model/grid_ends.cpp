#include "model/grid_ends.h"

namespace mazelab {

TextPlace placeInText(Point point, const Extent& extent) {
  return {std::clamp(point.y, 0, extent.height() - 1) + 1, std::clamp(point.x, 0, extent.width() - 1) + 1};
}

Place cellAt(const ByteGrid& cells, Point point, std::string_view role, Walls walls) {
  if (!cells.contains(point)) {
    fail("off-map",
         {"the ", role, " ", nameOf(point), " is off the map, which runs from (0, 0) to ",
          nameOf({cells.width() - 1, cells.height() - 1})},
         placeInText(point, cells));
  }
  if (walls == Walls::zeros && cells[point] == 0)
    fail("in-wall", {"the ", role, " ", nameOf(point), " is in a wall"}, placeInText(point, cells));
  return cells.stateOf(point);
}

Place startOf(const MarkedGrid& grid, const Request& request, Walls walls) {
  if (!request.from && !grid.start)
    fail("no-start", {"there is no start: mark one with S, or give `from`"}, {1, 1});
  return cellAt(grid.cells, request.from ? pointIn(*request.from, "start") : *grid.start, "start", walls);
}

std::vector<Place> goalsOf(const MarkedGrid& grid, const Request& request, Walls walls) {
  if (request.to) return {cellAt(grid.cells, pointIn(*request.to, "goal"), "goal", walls)};
  if (grid.goals.empty()) fail("no-goal", {"there is no goal: mark one with E, or give `to`"}, {1, 1});
  std::vector<Place> goals(grid.goals.size());
  std::ranges::transform(grid.goals, goals.begin(),
                         [&](Point goal) { return cellAt(grid.cells, goal, "goal", walls); });
  return goals;
}

}  // namespace mazelab
