#include "kinds/rat/rat_text.h"

#include "formats/text/legend.h"
#include "kinds/maze/maze_text.h"
#include "kinds/rat/rat_puzzle.h"

namespace mazelab {
namespace {

MarkedGrid readContestJson(const Source& source) {
  enum class Type : std::uint8_t { wall, open, cheese, start, exit };
  constexpr std::array<std::string_view, 5> typeNames = {"Wall", "Open", "Cheese", "Start", "Exit"};
  const Value& data = source.options["data"];
  const auto side = [&](std::string_view name) {
    return data["dimensions"].integer(name, 0, 1 << 30).value_or(0);
  };
  const Extent extent(side("horizontal"), side("vertical"));
  const auto cells = data["cells"].items();
  if (cells.size() != extent.size()) {
    fail("bad-json", {"a maze of ", extent.width(), "×", extent.height(), " needs ", extent.size(),
                      " cells, not ", cells.size()});
  }
  MarkedGrid grid{ByteGrid(extent, Legend::unknown)};
  for (const Value& cell : cells) {
    const auto x = cell["coordinates"].integer("x", 0, extent.width() - 1);
    const auto y = cell["coordinates"].integer("y", 0, extent.height() - 1);
    const auto type = cell.choice<Type>("type", typeNames);
    if (!x || !y || !type) fail("bad-json", {"cell ", &cell - cells.data(), " needs a type and coordinates"});
    const Point point{*x, *y};
    if (grid.cells[point] != Legend::unknown)
      fail("bad-json", {"the cell at ", nameOf(point), " is given twice"});
    if (type == Type::start && grid.start)
      fail("two-starts", {"a second start: the first is at ", nameOf(*grid.start)});
    grid.cells[point] = type == Type::wall ? Maze::wall : type == Type::cheese ? Legend::cheese : Maze::floor;
    if (type == Type::start) grid.start = point;
    if (type == Type::exit) grid.goals.push_back(point);
  }
  return grid;
}

}  // namespace

bool isContestJson(Source& source) {
  const Value& data = source.options["data"];
  return !data["dimensions"]["horizontal"].isNull() && !data["cells"].isNull();
}

std::unique_ptr<Puzzle> readRat(Source& source) {
  if (!isContestJson(source)) return readMaze(source);
  source.reading.format = "contest-json";
  return ratPuzzleOf({readContestJson(source)}, source);
}

std::unique_ptr<Puzzle> ratPuzzleOf(Maze maze, const Source& source) {
  std::vector<Point> cheese;
  for (State state = 0; state < maze.cells.size(); ++state) {
    if (maze.cells[state] == Legend::cheese) {
      cheese.push_back(maze.cells.pointOf(state));
    } else if (maze.cells[state] > Maze::floor || !maze.sides.empty()) {
      fail("not-applicable", {"a rat's maze has whole cells of wall and floor, without costs or thin walls"});
    }
  }
  auto puzzle = std::make_unique<RatPuzzle>(std::move(maze), std::move(cheese));
  puzzle->maze(source.options);
  return puzzle;
}

std::string writeRat(const Puzzle& puzzle) {
  const auto& rat = static_cast<const RatPuzzle&>(puzzle);
  MarkedGrid grid = rat.grid();
  for (const Point piece : rat.cheese()) grid.cells[piece] = Maze::floor + 1;
  return writeCharacterGrid(grid, "#.C");
}

}  // namespace mazelab
