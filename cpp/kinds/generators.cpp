#include "kinds/generators.h"

#include <algorithm>

#include "grid/generate/digging.h"
#include "grid/generate/perfect_mazes.h"
#include "kinds/hill/mountain.h"
#include "kinds/maze/open_ground.h"
#include "kinds/maze/rooms.h"
#include "kinds/rat/rat_puzzle.h"
#include "kinds/rat/rat_run.h"

namespace mazelab {
namespace {

using namespace generate;

// Wilson's walks take time in the square of the longer side, so no side is longer than the largest square's.
constexpr int longestSide = 4096;

template <MarkedGrid (*make)(Recipe&)>
Value maze(Recipe& recipe) {
  MarkedGrid grid = make(recipe);
  braid(grid.cells, recipe);
  return toBoard(grid, "maze");
}

Value ratBoard(Recipe& recipe) { return RatPuzzle(ratRun(recipe)).board(); }

struct Generator {
  std::string_view name;
  Value (*make)(Recipe&);
  State fewestCells = 2;
};

constexpr std::array generators = {
    Generator{"backtracker", maze<backtracker>},
    Generator{"prim", maze<prim>},
    Generator{"kruskal", maze<kruskal>},
    Generator{"wilson", maze<wilson>},
    Generator{"division", maze<division>},
    Generator{"rooms", maze<rooms>},
    Generator{"caves", maze<caves>},
    Generator{"scatter", maze<scatter>},
    Generator{"terrain", maze<terrain>},
    Generator{"hill", mountain, 26},  // One for each height.
    Generator{"rat", ratBoard, 5},    // Start, exit, cheese, and the floor that pays for the actions.
};

}  // namespace

Value generateBoard(const Value& options) {
  std::array<std::string_view, generators.size()> names;
  std::ranges::transform(generators, names.begin(), &Generator::name);
  const auto index = options.indexIn("generator", names);
  const auto width = options.integer("width", 1, longestSide);
  const auto height = options.integer("height", 1, longestSide);
  if (!index || !width || !height) fail("bad-option", {"generator, width and height must all be given"});
  const double seed = options.number("seed", 0, 0xFFFFFFFF).value_or(1);
  if (seed != static_cast<std::uint32_t>(seed)) fail("bad-option", {"seed must be a whole number"});

  const Generator& generator = generators[*index];
  Recipe recipe{Extent(*width, *height), options.number("braid", 0, 1).value_or(0),
                Random(static_cast<std::uint32_t>(seed))};
  if (recipe.extent.size() < generator.fewestCells) {
    fail("too-small", {generator.name, " needs at least ", generator.fewestCells, " cells, and ", *width, "×",
                       *height, " has ", recipe.extent.size()});
  }
  return generator.make(recipe);
}

}  // namespace mazelab
