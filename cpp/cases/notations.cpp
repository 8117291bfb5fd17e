#include "cases/notations.h"

#include <algorithm>

#include "cases/terrain.h"
#include "formats/text/text.h"

namespace mazelab::cases::notations {
namespace {

// Gives each symbol of `from` as the one at its place in `to`.
Case translated(Case grid, std::string_view from, std::string_view to) {
  for (std::string& row : grid.rows) {
    for (char& cell : row) {
      if (const std::size_t index = from.find(cell); index != from.npos) cell = to[index];
    }
  }
  return grid;
}

std::string writeLines(const Case& grid) {
  std::string text;
  for (const std::string& row : grid.rows) text += row + '\n';
  return text;
}

Case readLines(std::string_view text) {
  Case grid;
  while (!text.empty()) {
    if (const std::string_view line = takeUntil(text, "\n"); !line.empty()) grid.rows.emplace_back(line);
  }
  return grid;
}

Case framed(Case grid) {
  for (std::string& row : grid.rows) row = concat({"#", row, "#"});
  const std::string wall(grid.rows[0].size(), '#');
  grid.rows.insert(grid.rows.begin(), wall);
  grid.rows.push_back(wall);
  return grid;
}

Case readInsideFrame(std::string_view text) {
  const Case whole = readLines(text);
  Case inside;
  for (std::size_t y = 1; y + 1 < whole.rows.size(); ++y)
    inside.rows.push_back(whole.rows[y].substr(1, whole.rows[y].size() - 2));
  return inside;
}

std::string writeValley(const Case& inside) {
  Case grid = framed(inside);
  grid[{1, 0}] = grid[lastPoint(grid.extent()) - Point{1, 0}] = '.';
  return writeLines(grid);
}

std::string quoted(std::string_view word) { return concat({"\"", word, "\""}); }

std::string listOf(const auto& items, const auto& write) {
  std::string text;
  for (const auto& item : items) text += concat({text.empty() ? "" : ",", write(item)});
  return concat({"[", text, "]"});
}

std::string listOfWords(std::span<const std::string> words) { return listOf(words, quoted); }
std::string listAfterEnds(const Case& list) { return listOfWords(std::span(list.rows).subspan(2)); }

std::string writeWords(const Case& list, const char* start, const char* target, const char* words) {
  return concat({start, " = ", quoted(list.rows[0]), ", ", target, " = ", quoted(list.rows[1]), ", ", words,
                 " = ", listAfterEnds(list), "\n"});
}

Case readQuoted(std::string_view text) {
  Case list;
  for (takeUntil(text, "\""); !text.empty(); takeUntil(text, "\""))
    list.rows.emplace_back(takeUntil(text, "\""));
  return list;
}

Case readLock(std::string_view text) {
  Case lock = readQuoted(text);
  if (lock.rows.empty()) return lock;
  std::ranges::rotate(lock.rows, lock.rows.end() - 1);
  lock.rows.insert(lock.rows.begin(), "0000");
  return lock;
}

std::string nestedLists(const Case& grid, std::string_view quote = "") {
  return listOf(grid.rows, [&](const std::string& row) {
    return listOf(row, [&](char cell) { return concat({quote, cell, quote}); });
  });
}

// Reads up to the end of the rows, and leaves the rest in `text`.
Case takeNestedLists(std::string_view& text) {
  Case grid;
  takeUntil(text, "[");
  while (text.find('[') < text.find(']')) {
    takeUntil(text, "[");
    std::string& row = grid.rows.emplace_back(takeUntil(text, "]"));
    std::erase_if(row, [](char byte) { return isAnyOf(byte, "\", \n"); });
  }
  return grid;
}

Case readNestedLists(std::string_view text) { return takeNestedLists(text); }

std::string writeMatrix(const Case& grid) { return "grid = " + nestedLists(translated(grid, ".#", "01")); }

Case readMatrix(std::string_view text) {
  Case grid = translated(takeNestedLists(text), "01", ".#");
  findNumbers(text, {&grid.breaks, 1});
  return grid;
}

std::string writeEntrance(const Case& grid) {
  const Point entrance = pointsWith(grid, 'S')[0];
  return concat({"maze = ", nestedLists(translated(grid, "#S", "+."), "\""), ", entrance = [", entrance.y,
                 ",", entrance.x, "]\n"});
}

Case readEntrance(std::string_view text) {
  Case grid = translated(takeNestedLists(text), "+", "#");
  std::array<int, 2> numbers{};
  findNumbers(text, numbers);
  const Point entrance{numbers[1], numbers[0]};
  if (grid.isRectangleOf("#.") && grid.extent().contains(entrance)) grid[entrance] = 'S';
  return grid;
}

std::string writeLabyrinth(const Case& grid) {
  return concat({grid.rows.size(), " ", grid.rows[0].size(), "\n", writeLines(translated(grid, "SE", "AB"))});
}

Case readLabyrinth(std::string_view text) {
  takeUntil(text, "\n");
  return translated(readLines(text), "AB", "SE");
}

Case readEdges(std::string_view text) {
  Case edges = readLines(text);
  std::erase_if(edges.rows, [](const std::string& line) { return contains(line, "="); });
  return edges;
}

}  // namespace

constinit const Notation lines{writeLines, readLines};
constinit const Notation walled{[](const Case& grid) { return writeLines(framed(grid)); }, readInsideFrame};
constinit const Notation valley{writeValley, readInsideFrame};
constinit const Notation pacman{
    [](const Case& grid) { return writeLines(translated(framed(grid), "#.So", "% P.")); },
    [](std::string_view text) { return translated(readInsideFrame(text), "% P.", "#.So"); }};
constinit const Notation labyrinth{writeLabyrinth, readLabyrinth};
constinit const Notation graph{[](const Case& edges) { return writeLines(edges) + "start = S\ngoal = G\n"; },
                               readEdges};

constinit const Notation lock{
    [](const Case& list) {
      return concat({"deadends = ", listAfterEnds(list), ", target = ", quoted(list.rows[1]), "\n"});
    },
    readLock};
constinit const Notation ladder{
    [](const Case& list) { return writeWords(list, "beginWord", "endWord", "wordList"); }, readQuoted};
constinit const Notation genes{
    [](const Case& list) { return writeWords(list, "startGene", "endGene", "bank"); }, readQuoted};
constinit const Notation matrix{[](const Case& grid) { return writeMatrix(grid) + '\n'; }, readMatrix};
constinit const Notation matrixWithBreaks{[](const Case& grid) {
                                            return concat({writeMatrix(grid), ", k = ", grid.breaks, "\n"});
                                          },
                                          readMatrix};
constinit const Notation mazeWithEntrance{writeEntrance, readEntrance};
constinit const Notation rowsOfText{[](const Case& grid) {
                                      return concat({"grid = ", listOfWords(grid.rows), "\n"});
                                    },
                                    readQuoted};
constinit const Notation board{[](const Case& grid) {
                                 return concat({"board = ", nestedLists(grid), "\n"});
                               },
                               readNestedLists};
constinit const Notation tiles{[](const Case& grid) {
                                 return concat({"tiles = ", nestedLists(grid), "\n"});
                               },
                               readNestedLists};

std::string withoutNames(std::string_view arguments) {
  std::string values;
  for (takeUntil(arguments, "="); !arguments.empty(); takeUntil(arguments, "=")) {
    arguments.remove_prefix(1);
    values += concat({trimmed(takeUntil(arguments, " \n"), ","), "\n"});
  }
  return values;
}

}  // namespace mazelab::cases::notations
