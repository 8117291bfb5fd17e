#include "kinds/maze/maze.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"
#include "problems/drawing.h"
#include "problems/formats.h"

namespace mazelab {
namespace {

constexpr std::string_view digits = "0123456789";
// In the order of the directions.
constexpr std::string_view arrows = "^>v<";

char wallOrFloor(const Maze& maze, Point point) { return maze.cells[point] == Maze::wall ? '#' : '.'; }

// The stops are the cells with one of these symbols, but for the start.
void takeStops(Drawing& drawing, std::string_view symbols) {
  drawing.maze.items = ByteGrid(drawing.symbols, 0);
  for (Place cell = 0; cell < drawing.symbols.size(); ++cell) {
    if (isAnyOf(static_cast<char>(drawing.symbols[cell]), symbols)) drawing.maze.items[cell] = Maze::stop;
  }
}

bool hasOnlyStops(const Maze& maze) {
  const auto isOther = [](std::uint8_t item) { return item != 0 && item != Maze::stop; };
  return hasOnlyWallsAndFloor(maze) && maze.hazards.empty() &&
         std::ranges::none_of(maze.items.cells(), isOther);
}

bool detectsNumberedStops(Source& source) {
  if (!source.mayHold("0") || !hasOnly(source, "#.0123456789")) return false;
  const auto isRepeated = [&](char digit) { return countOf(source.text, digit) > 1; };
  const auto isThere = [&](char symbol) { return countOf(source.text, symbol) > 0; };
  return std::ranges::all_of(std::string_view("#.01"), isThere) && std::ranges::none_of(digits, isRepeated);
}

Input readNumberedStops(Source& source) {
  Drawing drawing = readDrawing(source, "#", ".0123456789", "# for a wall, . for floor or a digit");
  drawing.maze.start = onlyCellOf(source, drawing, '0', "start");
  takeStops(drawing, digits);
  return inputOf(std::move(drawing.maze));
}

std::string writeNumberedStops(const Puzzle& puzzle, const Extras& /*extras*/) {
  const Maze& maze = mazeOf(puzzle);
  if (!hasOnlyStops(maze) || maze.items.empty() || std::ranges::count(maze.items.cells(), Maze::stop) > 9)
    return "";
  char last = '0';
  return asLines(drawRows(maze, [&](Point point) {
    return point == maze.start ? '0' : maze.items[point] != 0 ? ++last : wallOrFloor(maze, point);
  }));
}

Input readKeys(Source& source) {
  keepGrid(source);
  return inputOf(readItemDrawing(source));
}

bool isWalkForKeys(const Maze& maze) {
  return maze.goals.empty() && hasOnlyWallsAndFloor(maze) && maze.hazards.empty() &&
         std::ranges::any_of(maze.items.cells(), isKey) &&
         std::ranges::count(maze.items.cells(), Maze::stop) == 0;
}

Input readDigits(Source& source) {
  Drawing drawing = readDrawing(source, "", digits.substr(1), "a digit from 1 to 9");
  for (Place cell = 0; cell < drawing.symbols.size(); ++cell)
    drawing.maze.cells[cell] = drawing.symbols[cell] - '0';
  return inputOf(std::move(drawing.maze));
}

bool isGridOfDigits(const Maze& maze) {
  return !maze.hasLayers() && maze.sides.empty() && runsBetweenCorners(maze) &&
         countAbove(maze.cells.cells(), Maze::wall) == maze.cells.size();
}

std::string writeDigits(const Puzzle& puzzle, const Extras& extras) {
  const Maze& maze = mazeOf(puzzle);
  if (!isGridOfDigits(maze) || extras.isTiled) return "";
  return asLines(drawRows(maze, [&](Point point) { return digits[maze.cells[point]]; }));
}

bool detectsValley(Source& source) {
  if (source.lines.size() < 3 || !hasOnly(source, "#.^>v<") || !hasAnyOf(source.text, arrows)) return false;
  const auto isWallWithGap = [](const Line& line) { return trimmed(line.text, " \t#") == "."; };
  const auto isBetweenWalls = [](const Line& line) { return countOf(line.text, '#') == 2; };
  return isWallWithGap(source.lines.front()) && isWallWithGap(source.lines.back()) &&
         std::ranges::all_of(source.lines.subspan(1, source.lines.size() - 2), isBetweenWalls);
}

Input readValley(Source& source) {
  auto [symbols, maze] = readDrawing(source, "#", ".^>v<", "# for a wall, . for ground, or one of ^ > v <");
  const auto gapIn = [&grid = symbols](int y, const Line& line) {
    const auto gap = std::ranges::find(grid.row(y), '.');
    if (gap == grid.row(y).end()) fail("syntax", {"this wall needs a gap"}, line.start);
    return Point{static_cast<int>(gap - grid.row(y).begin()), y};
  };
  maze.start = gapIn(0, source.lines.front());
  maze.goals = {gapIn(symbols.height() - 1, source.lines.back())};
  maze.hazards = ByteGrid(symbols, 0);
  for (Place cell = 0; cell < symbols.size(); ++cell) {
    const std::size_t direction = arrows.find(static_cast<char>(symbols[cell]));
    if (direction != std::string_view::npos) maze.hazards[cell] = 1 << direction;
  }
  return inputOf(std::move(maze));
}

std::string writeValley(const Puzzle& puzzle, const Extras& /*extras*/) {
  const Maze& maze = mazeOf(puzzle);
  return asLines(drawRows(maze, [&](Point point) {
    const unsigned directions = maze.hazards.valueOr(point, 0);
    return directions != 0 ? arrows[std::countr_zero(directions)] : wallOrFloor(maze, point);
  }));
}

bool runsUpAcrossSquare(const Maze& maze) {
  const int side = maze.cells.width();
  return maze.cells.height() == side && maze.start == Point{1, side - 2} &&
         maze.goals == Points{{side - 2, 1}} && hasOnlyWallsAndFloor(maze) && !maze.hasLayers();
}

bool detectsLabyrinth(Source& source) {
  std::array<int, 2> sizes{};
  if (source.lines.size() < 2 || findNumbers(source.lines[0].text, sizes) != 2) return false;
  const std::span<const Line> rows = source.lines.subspan(1);
  const auto isRow = [&](const Line& line) {
    return std::ssize(line.text) == sizes[1] && line.text.find_first_not_of("#.AB") == std::string_view::npos;
  };
  return std::ssize(rows) == sizes[0] && std::ranges::all_of(rows, isRow) && countOf(source.text, 'A') == 1 &&
         countOf(source.text, 'B') == 1;
}

Input readLabyrinth(Source& source) {
  if (source.lines.size() > 1 && findNumbers(source.lines[0].text, {}) == 2)
    source.keep(source.lines.subspan(1));
  Drawing drawing = readDrawing(source, "#", ".AB", "# for a wall, . for floor, A or B");
  drawing.maze.start = onlyCellOf(source, drawing, 'A', "start");
  drawing.maze.goals = {onlyCellOf(source, drawing, 'B', "goal")};
  return inputOf(std::move(drawing.maze));
}

std::string writeLabyrinth(const Puzzle& puzzle, const Extras& /*extras*/) {
  const Maze& maze = mazeOf(puzzle);
  return concat(
      {maze.cells.height(), " ", maze.cells.width(), "\n", asLines(drawRows(maze, [&](Point point) {
         return point == maze.start ? 'A' : maze.goals == Points{point} ? 'B' : wallOrFloor(maze, point);
       }))});
}

constexpr std::string_view pacmanFloor = " .PGo1234";

bool detectsPacman(Source& source) {
  return source.mayHold("%") && hasAnyOf(source.text, ".") && hasOnly(source, concat({"%", pacmanFloor})) &&
         countOf(source.text, 'P') == 1 && countOf(source.text, '.') <= mostStops;
}

Input readPacman(Source& source) {
  Drawing drawing = readDrawing(source, "%", pacmanFloor, "% for a wall, a space, a dot, P, G or o");
  drawing.maze.start = onlyCellOf(source, drawing, 'P', "start");
  if (source.rows().count('.') > 1) {
    takeStops(drawing, ".");
  } else {
    drawing.maze.goals = {onlyCellOf(source, drawing, '.', "goal")};
  }
  return inputOf(std::move(drawing.maze));
}

std::string writePacman(const Puzzle& puzzle, const Extras& /*extras*/) {
  const Maze& maze = mazeOf(puzzle);
  return asLines(drawRows(maze, [&](Point point) {
    const bool isDot = maze.items.valueOr(point, 0) != 0 || maze.goals == Points{point};
    return point == maze.start ? 'P' : isDot ? '.' : maze.cells[point] == Maze::wall ? '%' : ' ';
  }));
}

}  // namespace

constinit const InputFormat numberedStops{detectsNumberedStops, readNumberedStops, writeNumberedStops};
constinit const InputFormat keysDrawn{.read = readKeys, .fits = isWalkForKeys};
constinit const InputFormat digitGrid{.read = readDigits, .write = writeDigits, .fits = [](const Maze& maze) {
                                        return isGridOfDigits(maze) && !hasOnlyWallsAndFloor(maze);
                                      }};
constinit const InputFormat valley{detectsValley, readValley, writeValley};
constinit const InputFormat cornerToCorner{.fits = runsUpAcrossSquare};
constinit const InputFormat labyrinth{detectsLabyrinth, readLabyrinth, writeLabyrinth};
constinit const InputFormat pacmanLayout{detectsPacman, readPacman, writePacman};

}  // namespace mazelab
