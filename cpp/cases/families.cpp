#include "cases/families.h"

#include "cases/edits.h"
#include "cases/grid_cases.h"
#include "cases/list_cases.h"
#include "cases/notations.h"

namespace mazelab::cases {
namespace {

using enum Family::Way;

constexpr GridEdits keyEdits{.marks = "@abcdefghijABCDEFGHIJ", .series = "abcdefghijklmnopqrstuvwxyz"};
constexpr GridEdits costEdits{.plain = '1', .marks = ""};

// These kinds are one problem each, under another name.
constexpr std::pair<std::string_view, std::string_view> aliases[] = {
    {"aoc-2022-12", "hill"}, {"leetcode-752", "lock"}, {"leetcode-127", "ladder"}};

Family slidingTiles(std::string_view id, Extent board, Notation notation) {
  return {id,
          [=](Random& random, Scale scale) { return makeTiles(random, scale, board); },
          [=](const Case& tiles) { return isTiles(tiles, board); },
          mayLack,
          notation,
          tileEdits,
          {.leastSide = 2, .quickCells = 9, .fullWidth = board.width(), .fullHeight = board.height()}};
}

std::vector<Family> allFamilies() {
  // clang-format off
  return {
      {"maze", makeMaze, isMaze, mayLack, notations::lines, GridEdits{},
       {.fullWidth = 151, .fullHeight = 101}},
      // A way up a hill passes all 26 heights.
      {"hill", makeHill, isHill, needed, notations::lines, GridEdits{.plain = 'z'},
       {.leastSide = 2, .leastCells = 28, .tinyCells = 40, .quickCells = 400, .fullWidth = 160, .fullHeight = 41}},
      {"lock", makeLock, isLock, mayLack, notations::lock, lockEdits, {.quickCells = 502}},
      {"ladder", makeLadder, isLadder, mayLack, notations::ladder, wordEdits, {}},
      {"graph", makeGraph, isGraph, mayLack, notations::graph, graphEdits, {}},
      slidingTiles("tiles", {3, 3}, notations::tiles),
      {"aoc-2016-24", makeNumberedStops, isNumberedStops, needed, notations::walled,
       GridEdits{.marks = "01234567", .series = "1234567"}, {.quickCells = 300, .fullWidth = 177, .fullHeight = 41}},
      {"aoc-2019-18", makeVault, isVault, needed, notations::walled, keyEdits,
       {.quickCells = 200, .fullWidth = 79, .fullHeight = 79}},
      {"aoc-2021-15", makeCosts, isCosts, needed, notations::lines, costEdits,
       {.leastSide = 2, .leastCells = 4, .tinyCells = 40, .quickCells = 100, .fullWidth = 100, .fullHeight = 100,
        .isSquare = true}},
      {"aoc-2022-24", makeBlizzards, isBlizzards, neededInBothParts, notations::valley, GridEdits{.marks = ""},
       {.leastSide = 2, .leastCells = 4, .quickCells = 200, .fullWidth = 120, .fullHeight = 25}},
      // Part 2 moves at least four cells in a line.
      {"aoc-2023-17", makeCosts, isCosts, neededInBothParts, notations::lines, costEdits,
       {.leastSide = 5, .leastCells = 25, .tinyCells = 42, .quickCells = 260, .fullWidth = 141, .fullHeight = 141}},
      {"aoc-2024-16", makeRaceTrack, isRaceTrack, needed, notations::walled, GridEdits{},
       {.leastSide = 2, .leastCells = 4, .tinyCells = 30, .quickCells = 225, .fullWidth = 139, .fullHeight = 139}},
      // Programs have these two numbers written in, so no case is smaller.
      familyOf(Rockfall{.side = 71, .fallen = 1024}),
      {"leetcode-433", makeGenes, isGenes, mayLack, notations::genes, wordEdits, {}},
      slidingTiles("leetcode-773", {3, 2}, notations::board),
      {"leetcode-864", makeKeys, isKeys, mayLack, notations::rowsOfText, keyEdits,
       {.leastCells = 3, .quickCells = 300, .fullWidth = 30, .fullHeight = 30}},
      {"leetcode-1091", makeMatrix, isMatrix, mayLack, notations::matrix, GridEdits{},
       {.leastCells = 1, .tinyCells = 36, .fullWidth = 100, .fullHeight = 100, .isSquare = true}},
      {"leetcode-1293", makeBreakable, isBreakable, mayLack, notations::matrixWithBreaks, GridEdits{},
       {.leastCells = 1, .fullWidth = 40, .fullHeight = 40}},
      {"leetcode-1926", makeEntrance, isEntrance, mayLack, notations::mazeWithEntrance, GridEdits{},
       {.leastCells = 1, .tinyCells = 30, .fullWidth = 100, .fullHeight = 100}},
      {"cses-labyrinth", makeMaze, isMaze, mayLack, notations::labyrinth, GridEdits{},
       {.fullWidth = 1000, .fullHeight = 1000}},
      {"pacman", makeDots, isDots, needed, notations::pacman, GridEdits{.marks = "So"},
       {.quickCells = 200, .fullWidth = 35, .fullHeight = 35}},
  };
  // clang-format on
}

}  // namespace

Family familyOf(Rockfall rockfall) {
  return {"aoc-2024-18",
          [=](Random& random, Scale scale) { return rockfall.make(random, scale); },
          [=](const Case& points) { return rockfall.keeps(points); },
          mayLack,
          notations::lines,
          listEdits,
          {}};
}

Family familyOf(std::string_view id) {
  std::string_view name = id;
  for (const auto& [alias, kind] : aliases) name = id == alias ? kind : name;
  std::string known;
  for (Family& family : allFamilies()) {
    if (family.id == name) return std::move(family);
    known += concat({family.id, ", "});
  }
  for (const auto& alias : aliases) known += concat({alias.first, ", "});
  known.resize(known.size() - 2);
  fail("bad-option", {"there are no test puzzles for ", inQuotes(id), ": choose from ", known});
}

}  // namespace mazelab::cases
