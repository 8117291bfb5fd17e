#include "formats/maps/contest_maze.h"

#include "formats/text/legend.h"

namespace mazelab {

Maze readContestMaze(const ContestMaze& contest, ReadContext& context) {
  using Type = ContestMaze::Type;
  const auto& [extent, cells] = contest;
  if (cells.size() != extent.size()) {
    fail("bad-json", {"a maze of ", extent.width(), "×", extent.height(), " needs ", extent.size(),
                      " cells, not ", cells.size()});
  }
  Maze maze{{ByteGrid(extent, Legend::unknown)}};
  for (const auto [point, type] : cells) {
    if (maze.cells[point] != Legend::unknown)
      fail("bad-json", {"the cell at ", nameOf(point), " is given twice"});
    if (type == Type::start && maze.start)
      fail("two-starts", {"a second start: the first is at ", nameOf(*maze.start)});
    maze.cells[point] = type == Type::wall ? Maze::wall : type == Type::cheese ? Legend::cheese : Maze::floor;
    if (type == Type::start) maze.start = point;
    if (type == Type::exit) maze.goals.push_back(point);
  }
  context.reading.format = "contest-json";
  return maze;
}

}  // namespace mazelab
