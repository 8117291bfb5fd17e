#include "model/grid_puzzle.h"

namespace mazelab {
namespace {

Point markOn(const Extent& extent, const Value& pair, std::string_view role) {
  const Point point = toPoint(pair, role);
  if (!extent.contains(point)) fail("off-map", {"the ", role, " ", nameOf(point), " is off the board"});
  return point;
}

// Where the cell is in the puzzle's plain text, or the nearest place to it.
TextPlace placeOf(Point point, const Extent& extent) {
  return {std::clamp(point.y, 0, extent.height() - 1) + 1, std::clamp(point.x, 0, extent.width() - 1) + 1};
}

}  // namespace

MarkedGrid toMarkedGrid(const Value& board, int greatestCell) {
  const auto side = [&](std::string_view name) { return board.integer(name, 0, 1 << 30).value_or(0); };
  const Extent extent(side("width"), side("height"));
  const auto* cells = board["cells"].as<Value::Bytes>();
  if (cells == nullptr) fail("bad-board", {"a board's cells must be a Uint8Array"});
  MarkedGrid grid{ByteGrid(extent, *cells)};
  if (std::ranges::max(*cells) > greatestCell) {
    fail("bad-board", {"this board's cells must be from 0 to ", greatestCell});
  }
  if (!board["start"].isNull()) grid.start = markOn(extent, board["start"], "start");
  for (const Value& goal : board["goals"].items()) grid.goals.push_back(markOn(extent, goal, "goal"));
  return grid;
}

Value toBoard(const MarkedGrid& grid, std::string_view kind) {
  const auto& [cells, start, goals] = grid;
  Value goalList = Value::list();
  for (const Point goal : goals) goalList.push(toValue(goal));
  Value board;
  board.set("kind", kind)
      .set("width", cells.width())
      .set("height", cells.height())
      .set("cells", cells.cells())
      .set("start", start ? toValue(*start) : Value())
      .set("goals", std::move(goalList));
  return board;
}

State GridPuzzle::stateAt(const Value& place, std::string_view role) const {
  return standingAt(toPoint(place, role), role);
}

State GridPuzzle::standingAt(Point point, std::string_view role) const {
  const Extent& extent = grid().cells;
  if (!extent.contains(point)) {
    fail("off-map",
         {"the ", role, " ", mazelab::nameOf(point), " is off the map, which runs from (0, 0) to ",
          mazelab::nameOf({extent.width() - 1, extent.height() - 1})},
         placeOf(point, extent));
  }
  if (isWall(point)) {
    fail("in-wall", {"the ", role, " ", mazelab::nameOf(point), " is in a wall"}, placeOf(point, extent));
  }
  return extent.stateOf(point);
}

std::vector<GridPuzzle::Change> GridPuzzle::readChanges(const Value& changes, int greatestCell) const {
  constexpr std::string_view expected = "an edit is a list of changes, each [x, y, value]";
  if (changes.as<Value::List>() == nullptr) fail("bad-option", {expected});
  std::vector<Change> read;
  for (const Value& change : changes.items()) {
    const std::span<const Value> parts = change.items();
    if (parts.size() != 3 || parts[2].isNull()) fail("bad-option", {expected});
    const Point point = markOn(grid().cells, Value::list().push(parts[0]).push(parts[1]), "cell");
    const auto value =
        static_cast<std::uint8_t>(*Value().set("value", parts[2]).integer("value", 0, greatestCell));
    const bool isMarked =
        point == grid().start || std::ranges::find(grid().goals, point) != grid().goals.end();
    if (isMarked && value != grid().cells[point]) {
      fail("bad-option", {"the cell ", mazelab::nameOf(point), " is a start or a goal, and keeps its value"},
           placeOf(point, grid().cells));
    }
    read.push_back({point, value});
  }
  return read;
}

Route GridPuzzle::endsOf(const Value& options) const {
  Route route;
  if (!options["from"].isNull()) {
    route.sources.push_back(stateAt(options["from"], "start"));
  } else if (grid().start) {
    route.sources.push_back(standingAt(*grid().start, "start"));
  } else {
    fail("no-start", {"there is no start: mark one with S, or give `from`"}, {1, 1});
  }

  if (!options["to"].isNull()) {
    route.goals.push_back(stateAt(options["to"], "goal"));
    return route;
  }
  if (grid().goals.empty()) fail("no-goal", {"there is no goal: mark one with E, or give `to`"}, {1, 1});
  for (const Point goal : grid().goals) route.goals.push_back(standingAt(goal, "goal"));
  // A heap sort: std::sort would add several kilobytes to the module.
  std::ranges::make_heap(route.goals);
  std::ranges::sort_heap(route.goals);
  return route;
}

}  // namespace mazelab
