#include "formats/text/legend.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"

namespace mazelab {

Confidence sniffItemDrawing(Source& source) {
  if (!source.mayHold("@") || source.options.wall || source.options.ends) return Confidence::none;
  const SymbolRows& rows = source.rows();
  bool opensDoor = false;
  std::size_t keys = 0;
  for (char key = 'a'; key <= 'z'; ++key) {
    if (rows.count(key) > 1) return Confidence::none;
    keys += rows.count(key);
    opensDoor |= rows.count(key) > 0 && rows.count(key - 'a' + 'A') > 0;
  }
  // Elsewhere @ and * are walls, and a letter or two are the ends.
  const bool hasOtherStart = rows.countAnyOf("Ss") > 0;
  const bool hasStops = rows.count('*') > 0 && rows.count('#') > 0 && rows.countAnyOf("EG$") == 0;
  const bool hasItems = keys > 0 || hasStops || rows.count('!') > 0;
  const bool isOne = rows.count('@') == 1 && hasItems && (opensDoor || rows.count('!') > 0 || !hasOtherStart);
  return isOne ? Confidence::keyword : Confidence::none;
}

Confidence sniffBareItemDrawing(Source& source) {
  const auto isRow = [&](const Line& line) {
    const auto isCell = [](char cell) { return isLetter(cell) || isDigit(cell) || isAnyOf(cell, "#.@!*"); };
    return line.text.size() == source.lines[0].text.size() && std::ranges::all_of(line.text, isCell);
  };
  return source.mayHold("@") && std::ranges::all_of(source.lines, isRow) ? sniffItemDrawing(source)
                                                                         : Confidence::none;
}

Maze readItemDrawing(Source& source) {
  Legend legend(source.rows());
  legend['#'] = Maze::wall;
  legend['.'] = legend[Maze::stop] = Maze::floor;
  for (int cost = Maze::floor; cost <= Maze::greatestCost; ++cost) legend['0' + cost] = cost;
  legend['@'] = Legend::start;
  legend['!'] = Legend::goal;
  for (char key = 'a'; key <= 'z'; ++key) legend[key] = legend[key - 'a' + 'A'] = Maze::floor;
  ByteGrid items = symbolGridOf(source);
  Maze maze{legend.apply(
      items, "# for a wall, . for floor, @ for the start, ! for a goal, * for a stop, a key or a door",
      Maze::floor)};
  for (Place cell = 0; cell < items.size(); ++cell) {
    if (!isKey(items[cell]) && !isDoor(items[cell]) && items[cell] != Maze::stop) items[cell] = 0;
  }
  maze.items = std::move(items);
  return maze;
}

}  // namespace mazelab
