#include "cases/likeness.h"

#include <algorithm>
#include <map>
#include <set>

#include "cases/families.h"
#include "cases/grid_cases.h"
#include "cases/list_cases.h"
#include "cases/notations.h"
#include "cases/terrain.h"
#include "formats/text/text.h"

namespace mazelab::cases {
namespace {

// How a maze is drawn, where it has a symbol for each cell and the same separator between them.
struct Spelling {
  std::string operator()(std::string_view text) const {
    std::string spelt;
    for (const char cell : text) {
      if (cell != '\n' && !spelt.empty() && spelt.back() != '\n') spelt += separator;
      spelt += symbols.contains(cell) ? symbols.at(cell) : cell;
    }
    return spelt;
  }

  std::map<char, char> symbols;
  std::string separator;
};

std::optional<Spelling> spellingOf(const Case& maze, const Case& drawn) {
  const Extent extent = maze.extent();
  if (drawn.rows.size() != maze.rows.size()) return std::nullopt;
  const std::size_t stride =
      std::max<std::size_t>(1, (drawn.rows[0].size() - 1) / std::max(1, extent.width() - 1));
  Spelling spelling{.symbols = {}, .separator = drawn.rows[0].substr(1, stride - 1)};
  extent.forEachPoint([&](Point point) {
    const std::string& row = drawn.rows[point.y];
    if (point.x * stride < row.size()) spelling.symbols.emplace(maze[point], row[point.x * stride]);
  });
  const bool givesDrawing = spelling(notations::lines.write(maze)) == notations::lines.write(drawn);
  return givesDrawing ? std::optional(spelling) : std::nullopt;
}

void addCosts(Family& family, const Case& maze) {
  family.make = [make = family.make, hasWalls = maze.count('#') > 0](Random& random, Scale scale) {
    Case grid = make(random, scale);
    if (!hasWalls) replaceAll(grid, '#', '9');
    for (const Point point : pointsWith(grid, '.')) grid[point] = randomOf(random, "......23456789");
    return grid;
  };
}

void likenMazes(Likeness& likeness, const Sample& sample) {
  Family& family = likeness.family;
  const Case maze = notations::lines.read(sample.puzzle);
  const auto spelling = isMaze(maze) ? spellingOf(maze, notations::lines.read(sample.input)) : std::nullopt;
  likeness.restyle = nullptr;
  if (!spelling) return;
  const Spelling& spelt = *spelling;
  const bool marksEnds = spelt("S") != spelt("E") && spelt("S") != spelt(".") && spelt("E") != spelt(".");
  const bool hasCosts = hasAnyOf(sample.puzzle, "23456789");
  // Where the ends are digits like any other, the cost of the goal is lost in the puzzle's own form.
  if (!marksEnds && (!isCornerMaze(maze) || hasCosts)) return;
  likeness.restyle = spelt;
  likeness.sample = sample.puzzle;
  const Case inside = notations::walled.read(sample.puzzle);
  if (!marksEnds) {
    family.make = makeCornerMaze;
    family.keeps = isCornerMaze;
    likeness.assumed.emplace_back("go from the top left to the bottom right");
  } else if (isMaze(inside) && notations::walled.write(inside) == sample.puzzle) {
    family.notation = notations::walled;
    likeness.assumed.emplace_back("have a wall all round");
  }
  if (hasCosts) addCosts(family, maze);
}

// A program may know only the sort of edge that its user's graph has, and may need an estimate for each node.
void likenGraphs(Likeness& likeness, const std::string& input) {
  const bool hasTwoWay = contains(input, " -- ");
  const bool hasOneWay = contains(input, " -> ");
  if (!(hasTwoWay || hasOneWay) || !contains(input, "start =") || contains(input, "{"))
    likeness.restyle = nullptr;
  if (!likeness.restyle) return;
  likeness.family.make = [=, make = likeness.family.make](Random& random, Scale scale) {
    Case graph = make(random, scale);
    for (std::string& edge : graph.rows) {
      if (hasTwoWay != hasOneWay) edge[edge.find('-') + 1] = hasOneWay ? '>' : '-';
    }
    return graph;
  };
  if (!contains(input, "h(")) return;
  likeness.assumed.emplace_back("have estimates, which are all 0");
  likeness.restyle = [](std::string_view text) {
    std::set<std::string> estimates;
    const Case graph = notations::graph.read(text);
    for (std::string_view edge : graph.rows) {
      const std::string_view from = takeUntil(edge, " ");
      takeUntil(edge, " ");
      for (const std::string_view node : {from, takeUntil(edge, " ")})
        estimates.insert(concat({"h(", node, ") = 0"}));
    }
    return std::string(text) + notations::lines.write({{estimates.begin(), estimates.end()}});
  };
}

// Whether a lock, a ladder or tiles are of the sort that the family makes, and are written as LeetCode's
// arguments.
bool isUsual(std::string_view id, const Sample& sample) {
  if (!contains(sample.input, "[")) return false;
  if (id == "tiles") return isTiles(notations::tiles.read(sample.puzzle), {3, 3});
  return id != "lock" || (notations::lock.read(sample.puzzle).isRectangleOf("0123456789") &&
                          !contains(sample.puzzle, "start") && !contains(sample.puzzle, "symbols"));
}

}  // namespace

Likeness likenessOf(Family family, const std::optional<Sample>& sample) {
  Likeness likeness;
  likeness.family = std::move(family);
  if (!sample) return likeness;
  likeness.sample = sample->input;
  if (likeness.family.id == "maze") {
    likenMazes(likeness, *sample);
  } else if (likeness.family.id == "aoc-2024-18") {
    constexpr Rockfall example{.side = 7, .fallen = 12};
    if (notations::lines.read(sample->input).rows.size() >= 49) return likeness;
    likeness.family = familyOf(example);
    likeness.assumed.emplace_back("are 7×7, with 12 points fallen in part 1");
  } else if (likeness.family.id == "graph") {
    likenGraphs(likeness, sample->input);
  } else if (isListed(likeness.family.id, "lock,ladder,tiles") && !isUsual(likeness.family.id, *sample)) {
    likeness.restyle = nullptr;
  } else if (contains(sample->input, "[") && !contains(sample->input, "=")) {
    likeness.restyle = notations::withoutNames;
  }
  return likeness;
}

}  // namespace mazelab::cases
