#include "kinds/maze/keys_text.h"

#include "formats/text/legend.h"
#include "kinds/maze/keys_and_doors.h"
#include "model/grid_ends.h"

namespace mazelab {

bool hasKeysAndDoors(Source& source) {
  if (!source.mayHold("@") || source.options.wall || source.options.ends) return false;
  const SymbolRows& rows = source.rows();
  bool opensDoor = false;
  std::size_t keys = 0;
  for (char key = 'a'; key <= 'z'; ++key) {
    if (rows.count(key) > 1) return false;
    keys += rows.count(key);
    opensDoor |= rows.count(key) > 0 && rows.count(key - 'a' + 'A') > 0;
  }
  // Elsewhere @ is a wall, and a letter or two are the ends.
  const bool hasOtherStart = rows.countAnyOf("Ss") > 0;
  const bool hasItems = keys > 0 || rows.count('!') > 0;
  return rows.count('@') == 1 && hasItems && (opensDoor || rows.count('!') > 0 || !hasOtherStart);
}

bool isBareKeysAndDoors(Source& source) {
  const auto isRow = [&](const Line& line) {
    const auto isCell = [](char cell) {
      return isKey(cell) || isDoor(cell) || isDigit(cell) || hasAnyOf("#.@!", {&cell, 1});
    };
    return line.text.size() == source.lines[0].text.size() && std::ranges::all_of(line.text, isCell);
  };
  return source.mayHold("@") && std::ranges::all_of(source.lines, isRow) && hasKeysAndDoors(source);
}

Maze readKeysAndDoors(Source& source) {
  Legend legend(source.rows());
  legend['#'] = Maze::wall;
  legend['.'] = Maze::floor;
  for (int cost = Maze::floor; cost <= Maze::greatestCost; ++cost) legend['0' + cost] = cost;
  legend['@'] = Legend::start;
  legend['!'] = Legend::goal;
  for (char key = 'a'; key <= 'z'; ++key) legend[key] = legend[key - 'a' + 'A'] = Maze::floor;
  ByteGrid items = symbolGridOf(source);
  Maze maze{legend.apply(items, "# for a wall, . for floor, @ for the start, ! for a goal, a key or a door")};
  if (maze.start) maze.cells[*maze.start] = Maze::floor;
  for (const Point goal : maze.goals) maze.cells[goal] = Maze::floor;
  for (Place cell = 0; cell < items.size(); ++cell) {
    if (!isKey(items[cell]) && !isDoor(items[cell])) items[cell] = 0;
  }
  maze.items = std::move(items);
  return maze;
}

std::string writeKeysAndDoors(const Maze& maze) {
  std::string text;
  maze.cells.forEachPoint([&](Point point) {
    const bool isGoal = std::ranges::find(maze.goals, point) != maze.goals.end();
    const auto item = static_cast<char>(maze.items[point]);
    text += point == maze.start ? '@' : isGoal ? '!' : item != 0 ? item : "#.23456789"[maze.cells[point]];
    if (point.x + 1 == maze.cells.width()) text += '\n';
  });
  return text;
}

void tidyItems(Maze& maze) {
  if (maze.items.empty()) return;
  if (!maze.sides.empty())
    fail("not-applicable", {"keys and doors need whole cells for walls, not thin walls"});
  if (maze.start) maze.items[*maze.start] = 0;
  for (const Point goal : maze.goals) maze.items[goal] = 0;
  std::string seen;
  maze.items.forEachPoint([&](Point point) {
    std::uint8_t& item = maze.items[point];
    if (maze.cells[point] == Maze::wall) item = 0;
    if (item == 0) return;
    const TextPlace place = placeInText(point, maze.cells);
    if (!isKey(item) && !isDoor(item))
      fail("bad-board", {"the item at ", nameOf(point), " is neither a key nor a door"}, place);
    const bool isRepeat = seen.find(static_cast<char>(item)) != std::string::npos;
    if (isRepeat && isKey(item))
      fail("bad-board", {"the key ", static_cast<char>(item), " lies in two cells"}, place);
    if (!isRepeat) seen += static_cast<char>(item);
  });
  if (seen.empty()) maze.items = {};
}

}  // namespace mazelab
