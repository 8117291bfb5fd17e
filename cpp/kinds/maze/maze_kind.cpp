#include "grid/generate/digging.h"
#include "grid/generate/perfect_mazes.h"
#include "kinds/maze/keys_text.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/open_ground.h"
#include "kinds/maze/rooms.h"

namespace mazelab {
namespace {

using namespace generate;

std::unique_ptr<Puzzle> fromMaze(Maze maze, const ReadOptions& /*options*/) {
  return std::make_unique<MazePuzzle>(std::move(maze));
}

std::unique_ptr<Puzzle> braided(MarkedGrid grid, Recipe& recipe) {
  braid(grid.cells, recipe);
  return fromMaze({std::move(grid)}, {});
}

template <MarkedGrid (*dig)(Recipe&)>
std::unique_ptr<Puzzle> dug(Recipe& recipe) {
  return braided(dig(recipe), recipe);
}

constexpr Generator generators[] = {
    {"backtracker", dug<backtracker>},
    {"prim", dug<prim>},
    {"kruskal", dug<kruskal>},
    {"wilson", dug<wilson>},
    {"division", dug<division>},
    {"rooms", dug<rooms>},
    {"caves", dug<caves>},
    {"scatter", dug<scatter>},
    {"terrain", dug<terrain>},
};

template <bool (*recognises)(Source&)>
constexpr Form keysForm(Form::Sort sort) {
  return {sort, [](Source& source) { return recognises(source) ? Confidence::keyword : Confidence::none; },
          [](Source& source) { return fromMaze(readKeysAndDoors(source), source.options); }};
}

constexpr Form forms[] = {keysForm<isBareKeysAndDoors>(Form::Sort::code),
                          keysForm<hasKeysAndDoors>(Form::Sort::cells)};

}  // namespace

constinit const Kind mazeKind{.name = "maze",
                              .build = MazePuzzle::build,
                              .forms = forms,
                              .generators = generators,
                              .sniffMaze = [](const Maze&) { return Confidence::fallback; },
                              .fromMaze = fromMaze};

}  // namespace mazelab
