#include <cmath>

#include "formats/code/named_ends.h"
#include "formats/text/decimals.h"
#include "formats/text/ends.h"
#include "formats/text/legend.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"

namespace mazelab {
namespace {

bool isNamedWall(const Source& source, std::string_view name) {
  return source.options.wall && isListed(name, *source.options.wall);
}

}  // namespace

Confidence sniffCostTable(Source& source) {
  const std::optional<Numbers> asked = source.options.numbers;
  if (!source.mayHold("0123456789") || asked.value_or(Numbers::costs) != Numbers::costs)
    return Confidence::none;
  const SymbolRows& rows = source.rows();
  if (!rows.hasFields) return Confidence::none;
  bool hasLarge = false;
  bool hasFractions = false;
  bool hasEmptyTile = rows.count('0') > 0;
  const Legend legend(rows);
  for (const Symbol& symbol : legend.symbols()) {
    const std::string_view name = rows.nameOf(symbol);
    hasEmptyTile |= wholeNumber(name) == -1 && !isInfinity(name);
    const double number = isNamedWall(source, name) ? 0 : decimalNumber(name).value_or(0);
    hasLarge |= number > Maze::greatestCost;
    hasFractions |= std::floor(number) != number;
  }
  // Large whole numbers beside 0 or -1 are the tiles of a game's map, unless they are said to be costs.
  const bool areCosts = hasFractions || (hasLarge && (asked || !hasEmptyTile));
  return areCosts ? Confidence::shape : Confidence::none;
}

Maze readCostTable(Source& source) {
  const SymbolRows& rows = source.rows();
  Legend legend(rows);
  legend.claim("S", Legend::start);
  legend.claim("E,G", Legend::goal);
  legend.claim("#,X,W", Maze::wall);
  legend.claim(" ,.", Maze::floor);
  for (const Symbol& symbol : legend.symbols()) {
    const std::string_view name = rows.nameOf(symbol);
    const std::optional<double> number = decimalNumber(name);
    if (number) legend[symbol] = *number == 0 ? Maze::wall : Maze::floor;
    if (wholeNumber(name).value_or(0) < 0 || isNamedWall(source, name)) legend[symbol] = Maze::wall;
  }
  Maze maze{legend.apply(symbolGridOf(source), "a cost, 0 or # for a wall, S or E", Maze::floor)};
  const bool isTransposed = source.options.transpose.value_or(false);
  maze.cells.forEachPoint([&](Point point) {
    if (maze.cells[point] == Maze::wall) return;
    const SymbolRows::Row row = rows.rows[isTransposed ? point.x : point.y];
    const std::size_t index = isTransposed ? point.y : point.x;
    const double cost = index < row.size() ? decimalNumber(rows.writtenAt(row[index])).value_or(1) : 1;
    if (cost == 0) return void(maze.cells[point] = Maze::wall);
    if (cost < Maze::leastOwnCost || cost > Maze::greatestOwnCost)
      fail("too-large", {"a cost must be from 0.000001 to 1,000,000"}, rows.placeOf(&row[index]));
    setCost(maze, maze.cells.stateOf(point), cost);
  });
  source.reading.assume({"the numbers are entry costs", rows.count('0') > 0 ? ", and 0 is a wall" : ""});
  const NamedEnds named = maze.start ? NamedEnds() : findNamedEnds(source, maze.cells, rows.afterList);
  if (named.start) maze.start = named.start;
  if (named.goal) maze.goals = {*named.goal};
  requireStartWithGoal(maze, source);
  return maze;
}

}  // namespace mazelab
