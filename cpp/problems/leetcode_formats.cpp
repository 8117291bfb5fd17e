#include "formats/code/arguments.h"
#include "kinds/ladder/ladder.h"
#include "kinds/maze/maze.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"
#include "model/grid_ends.h"
#include "problems/drawing.h"
#include "problems/formats.h"

namespace mazelab {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// An example, as it is copied, goes on to its answer.
std::string_view beforeOutput(std::string_view text) { return text.substr(0, text.find("Output")); }

// What follows `name =` or `"name":`, or nothing.
std::optional<std::string_view> valueOf(std::string_view name, std::string_view text) {
  for (std::size_t at = text.find(name); at != nowhere; at = text.find(name, at + 1)) {
    const std::size_t sign = text.find_first_not_of(" \"'", at + name.size());
    const bool isWholeWord = at == 0 || (!isLetter(text[at - 1]) && text[at - 1] != '_');
    if (isWholeWord && sign != nowhere && isAnyOf(text[sign], "=:")) return text.substr(sign + 1);
  }
  return {};
}

std::string asList(std::span<const std::string> items) {
  std::string text = "[";
  for (const std::string& item : items) text += concat({text.size() > 1 ? "," : "", item});
  return text + "]";
}

// A list of lists, with each cell between two `quote`s.
std::string writeMatrix(const Maze& maze, char wall, char floor, std::string_view quote = "") {
  std::vector<std::string> rows;
  for (int y = 0; y < maze.cells.height(); ++y) {
    std::vector<std::string> cells;
    for (const std::uint8_t cell : maze.cells.row(y))
      cells.push_back(concat({quote, cell == Maze::wall ? wall : floor, quote}));
    rows.push_back(asList(cells));
  }
  return asList(rows);
}

bool detectsGenes(Source& source) {
  if (!source.mayHold(":=")) return false;
  const std::string_view head = source.text.substr(0, 512);
  return valueOf("startGene", head) || valueOf("start_gene", head) ||
         (valueOf("bank", head) && valueOf("start", head));
}

Input readGenes(Source& source) {
  Arguments arguments(source);
  const TextAt* start = arguments.takeText(" startgene start * ");
  const TextAt* target = arguments.takeText(" endgene end * ");
  const std::vector<TextAt>* bank = arguments.takeList(" bank * ");
  if (start == nullptr || target == nullptr || bank == nullptr)
    fail("syntax", {"expected startGene, endGene and bank"}, source.lines[0].start);
  arguments.finish(source.reading, "two genes and a list of genes in brackets");
  return {std::make_unique<LadderPuzzle>(*start, *target, bank)};
}

std::string writeGenes(const Puzzle& puzzle, const Extras& /*extras*/) {
  const auto inCapitals = [](std::string gene) {
    for (char& base : gene) base = isLower(base) ? static_cast<char>(base - 'a' + 'A') : base;
    return concat({"\"", gene, "\""});
  };
  std::string text;
  puzzle.describe([&](std::string_view name, Field field) {
    if (name == "start" || name == "target")
      text += concat({name == "start" ? "startGene" : "endGene", " = ",
                      inCapitals(*std::get<std::string*>(field)), ", "});
    if (name != "words") return;
    std::vector<std::string> bank =
        std::get<std::optional<std::vector<std::string>>*>(field)->value_or(std::vector<std::string>());
    std::ranges::transform(bank, bank.begin(), inCapitals);
    text += concat({"bank = ", asList(bank), "\n"});
  });
  return text;
}

// `board` is two rows of three tiles, and no target follows.
bool detectsSlidingBoard(Source& source) {
  const std::optional<std::string_view> board = valueOf("board", beforeOutput(source.text.substr(0, 512)));
  constexpr std::array<int, 6> ordered{0, 1, 2, 3, 4, 5};
  std::array<int, 6> tiles{};
  return board && countOf(*board, '[') == 3 && findNumbers(*board, tiles) == tiles.size() &&
         std::ranges::is_permutation(tiles, ordered);
}

bool detectsListedKeys(Source& source) {
  if (!source.mayHold("@") || !source.mayHold("[") || hasAnyOf(source.text, "!*")) return false;
  Source grid(beforeOutput(source.text), source.options);
  return sniffItemDrawing(grid) != Confidence::none;
}

Input readListedKeys(Source& source) {
  keepGrid(source);
  return inputOf(readItemDrawing(source));
}

std::string writeListedKeys(const Puzzle& puzzle, const Extras& /*extras*/) {
  const Maze& maze = mazeOf(puzzle);
  std::vector<std::string> rows = drawRows(maze, [&](Point point) {
    const auto item = static_cast<char>(maze.items.valueOr(point, 0));
    return point == maze.start ? '@' : item != 0 ? item : maze.cells[point] == Maze::wall ? '#' : '.';
  });
  for (std::string& row : rows) row = concat({"\"", row, "\""});
  return concat({"grid = ", asList(rows), "\n"});
}

Maze readBinaryMatrix(Source& source) { return readDrawing(source, "1", "0", "0 or 1").maze; }

// A maze that has ends of its own was not written for these problems.
bool isUnmarkedSquare(const Maze& maze) {
  return maze.cells.width() == maze.cells.height() && hasOnlyWallsAndFloor(maze) && !maze.hasLayers() &&
         runsBetweenCorners(maze);
}

// By its name, or as the one number after the grid.
std::optional<int> breaksIn(const Source& source) {
  const std::string_view text = beforeOutput(source.text);
  const std::optional<std::string_view> named = valueOf("k", text);
  const std::size_t gridEnd = text.rfind(']');
  if (!named && gridEnd == nowhere) return {};
  std::string_view rest = trimmed(named.value_or(text.substr(gridEnd + 1)), " \t\r\n,");
  const std::optional<int> k = wholeNumber(takeUntil(rest, " \t\r\n,;})"));
  return k >= 0 && (named || rest.empty()) ? k : std::nullopt;
}

bool detectsBreaks(Source& source) {
  if (!source.mayHold("[") || !source.mayHold("0") || !breaksIn(source)) return false;
  Source grid(beforeOutput(source.text), source.options);
  keepGrid(grid);
  const SymbolRows& rows = grid.rows();
  return rows.countAnyOf("01") == rows.width * rows.rows.size();
}

Input readMatrixWithBreaks(Source& source) {
  const std::optional<int> k = breaksIn(source);
  if (!k) {
    const Line& last = source.lines.back();
    fail("syntax", {"expected k after the grid, as in: k = 1"}, last.placeAt(last.text.size()));
  }
  return inputOf(readBinaryMatrix(source), {.k = k});
}

bool detectsEntrance(Source& source) {
  return source.mayHold("[") && source.mayHold("+.") && !hasAnyOf(source.text, "#") &&
         valueOf("entrance", source.text) && !valueOf("exit", source.text) &&
         findNumbers(beforeOutput(source.text), {}) <= 3;
}

Input readMazeWithEntrance(Source& source) {
  const std::string_view text = beforeOutput(source.text);
  const std::string_view pair = valueOf("entrance", text).value_or(text.substr(text.find_last_of("+.") + 1));
  const TextPlace place = source.placeOf(pair.data());
  std::array<int, 2> numbers{};
  if (findNumbers(pair, numbers) < 2)
    fail("no-start", {"expected an entrance, as in: entrance = [1,2]"}, place);
  // Beside a maze of one row, the entrance would pass for another row.
  const std::size_t digit = text.find_first_of("0123456789", pair.data() - text.data());
  const bool followsMaze = digit > text.find_last_of("+.") && text.rfind(']', digit) != nowhere;
  Source grid(followsMaze ? text.substr(0, text.rfind(']', digit) + 1) : text, source.options);
  Maze maze = readDrawing(grid, "+", ".", "+ for a wall or . for floor").maze;
  source.reading.format = grid.reading.format;
  const Point entrance{numbers[1], numbers[0]};
  if (maze.cells.valueOr(entrance, Maze::wall) == Maze::wall)
    fail("in-wall",
         {"the entrance, row ", entrance.y, " and column ", entrance.x, ", is in a wall or off the map"},
         place);
  maze.start = entrance;
  const Point last = lastCellOf(maze.cells);
  maze.cells.forEachPoint([&](Point point) {
    const bool isOnBorder = point.x == 0 || point.y == 0 || point.x == last.x || point.y == last.y;
    if (isOnBorder && point != entrance && maze.cells[point] != Maze::wall) maze.goals.push_back(point);
  });
  return inputOf(std::move(maze));
}

std::string writeMazeWithEntrance(const Puzzle& puzzle, const Extras& /*extras*/) {
  const Maze& maze = mazeOf(puzzle);
  if (!maze.start) return "";
  return concat({"maze = ", writeMatrix(maze, '+', '.', "\""), ", entrance = [", maze.start->y, ",",
                 maze.start->x, "]\n"});
}

std::string writeBinaryMatrix(const Puzzle& puzzle, const Extras& extras) {
  return concat({"grid = ", writeMatrix(mazeOf(puzzle), '1', '0'),
                 extras.k ? concat({", k = ", *extras.k}) : "", "\n"});
}

}  // namespace

constinit const InputFormat genes{detectsGenes, readGenes, writeGenes};
constinit const InputFormat slidingBoard{.detects = detectsSlidingBoard};
constinit const InputFormat keysListed{detectsListedKeys, readListedKeys, writeListedKeys};
constinit const InputFormat binaryMatrix{
    .read = [](Source& source) { return inputOf(readBinaryMatrix(source)); },
    .write = writeBinaryMatrix,
    .fits = isUnmarkedSquare};
constinit const InputFormat matrixWithBreaks{detectsBreaks, readMatrixWithBreaks, writeBinaryMatrix};
constinit const InputFormat mazeWithEntrance{detectsEntrance, readMazeWithEntrance, writeMazeWithEntrance};

}  // namespace mazelab
