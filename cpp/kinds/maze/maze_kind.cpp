#include "grid/generate/digging.h"
#include "grid/generate/perfect_mazes.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/open_ground.h"
#include "kinds/maze/rooms.h"
#include "kinds/maze/rules/layered_text.h"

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

template <Maze (*read)(Source&)>
std::unique_ptr<Puzzle> readBy(Source& source) {
  return fromMaze(read(source), source.options);
}

constexpr Form forms[] = {
    {Form::Sort::cells, sniffItemDrawing, readBy<readItemDrawing>},
    {Form::Sort::code, sniffBareItemDrawing, readBy<readItemDrawing>},
    {Form::Sort::cells, sniffCostTable, readBy<readCostTable>},
    {Form::Sort::code, sniffNotedDrawing, readBy<readNotedDrawing>},
};

}  // namespace

constinit const Kind mazeKind{.name = "maze",
                              .build = MazePuzzle::build,
                              .forms = forms,
                              .generators = generators,
                              .sniffMaze = [](const Maze&) { return Confidence::fallback; },
                              .fromMaze = fromMaze};

}  // namespace mazelab
