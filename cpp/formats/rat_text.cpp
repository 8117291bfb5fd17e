#include "formats/rat_text.h"

#include "formats/character_grid.h"
#include "rat/rat_puzzle.h"

namespace mazelab {
namespace {

constexpr std::uint8_t cheeseMark = 2;

bool isContestJson(const Source& source) {
  const Value& data = source.options["data"];
  return !data["dimensions"]["horizontal"].isNull() && !data["cells"].isNull();
}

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
  MarkedGrid grid{ByteGrid(extent, Alphabet::unknown)};
  for (const Value& cell : cells) {
    const auto x = cell["coordinates"].integer("x", 0, extent.width() - 1);
    const auto y = cell["coordinates"].integer("y", 0, extent.height() - 1);
    const auto type = cell.choice<Type>("type", typeNames);
    if (!x || !y || !type) fail("bad-json", {"cell ", &cell - cells.data(), " needs a type and coordinates"});
    const Point point{*x, *y};
    if (grid.cells[point] != Alphabet::unknown)
      fail("bad-json", {"the cell at ", nameOf(point), " is given twice"});
    if (type == Type::start && grid.start)
      fail("two-starts", {"a second start: the first is at ", nameOf(*grid.start)});
    grid.cells[point] = type == Type::wall ? Maze::wall : type == Type::cheese ? cheeseMark : Maze::floor;
    if (type == Type::start) grid.start = point;
    if (type == Type::exit) grid.goals.push_back(point);
  }
  return grid;
}

MarkedGrid readDrawing(const Source& source) {
  Alphabet alphabet("# for a wall, . for floor, C for cheese, S or E");
  alphabet.add("#", Maze::wall).add(".", Maze::floor).add("C", cheeseMark);
  return readCharacterGrid(source.lines, alphabet.add("S", Alphabet::start).add("E", Alphabet::goal));
}

}  // namespace

int sniffRat(const Source& source) {
  if (isContestJson(source)) return 100;
  if (source.text.find('C') == std::string_view::npos) return 0;
  // A stray character should be reported as a rat's maze would have it, so most of the text is enough.
  const std::string_view sample = source.text.substr(0, 512);
  const auto own = std::ranges::count_if(
      sample, [](char byte) { return std::string_view("#.SEC\r\n").find(byte) != std::string_view::npos; });
  return 4 * own >= 3 * std::ssize(sample) ? 60 : 0;
}

Opened readRat(const Source& source) {
  const bool json = isContestJson(source);
  MarkedGrid grid = json ? readContestJson(source) : readDrawing(source);
  std::vector<Point> cheese;
  grid.cells.forEachPoint([&](Point point) {
    if (grid.cells[point] == cheeseMark) cheese.push_back(point);
  });
  auto puzzle = std::make_unique<RatPuzzle>(std::move(grid), std::move(cheese));
  puzzle->maze(source.options);
  return {std::move(puzzle), {.format = json ? "contest-json" : "text"}};
}

std::string writeRat(const Puzzle& puzzle) {
  const auto& rat = static_cast<const RatPuzzle&>(puzzle);
  MarkedGrid grid = rat.grid();
  for (const Point piece : rat.cheese()) grid.cells[piece] = cheeseMark;
  return writeCharacterGrid(grid, "#.C");
}

}  // namespace mazelab
