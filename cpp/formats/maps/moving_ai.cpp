#include "formats/maps/moving_ai.h"

#include "formats/text/legend.h"
#include "formats/text/titles.h"

namespace mazelab {
namespace {

constexpr const char* allButWater = ".,G,S,T";

// What follows the name, on a line that begins with it.
std::optional<std::string_view> valueOf(const Line& line, std::string_view name) {
  std::string_view rest = trimmed(line.text.substr(0, 100));
  return isListed(takeUntil(rest, " \t"), name) ? std::optional(trimmed(rest)) : std::nullopt;
}

const Line* findHeader(const SourceText& source) {
  for (const Line& line : source.firstLines()) {
    if (valueOf(line, "type").value_or("").starts_with("octile") ||
        (wholeNumber(valueOf(line, "height,width").value_or("")) && !hasAnyOf(source.text, "[{"))) {
      return &line;
    }
  }
  return nullptr;
}

}  // namespace

bool isMovingAi(const SourceText& source) { return findHeader(source) != nullptr; }

Maze readMovingAi(Source& source) {
  leaveOutAbove(source, *findHeader(source));
  const Line* sizeLine = source.lines.data();
  std::optional<int> width;
  std::optional<int> height;
  std::size_t index = 0;
  for (; index < source.firstLines().size() && !valueOf(source.lines[index], "map"); ++index) {
    const Line& line = source.lines[index];
    if (const auto value = valueOf(line, "width")) width = wholeNumber(*value);
    if (const auto value = valueOf(line, "height")) {
      height = wholeNumber(*value);
      sizeLine = &line;
    }
  }
  if (!width || !height || index + 1 >= source.lines.size() || !valueOf(source.lines[index], "map")) {
    fail("bad-header", {"a Moving AI map has lines for type, height, width and map, then its rows"},
         source.lines[0].start);
  }
  const Extent extent(*width, *height, sizeLine->start);
  source.keep(source.lines.subspan(index + 1));

  const SymbolRows& rows = source.rows();
  Legend legend(rows);
  ByteGrid symbols = rows.toGrid();
  // Water joins only water, so a search that starts on it never sets foot on land.
  const bool startsOnWater = source.options.from && symbols.valueOr(*source.options.from, '.') == 'W';
  const std::string walls = source.options.wall.value_or(startsOnWater ? allButWater : "T,W");
  legend.claim(walls, Maze::wall);
  legend.claim(".,G,S,W,T", Maze::floor);
  legend.claim("@,O", Maze::wall);
  Maze maze{legend.apply(std::move(symbols), "one of . G S @ O T W")};
  if (extent != maze.cells) {
    fail("bad-header",
         {"the header says ", *width, "×", *height, ", and the rows make ", maze.cells.width(), "×",
          maze.cells.height()},
         sizeLine->start);
  }
  source.reading.format = "moving-ai";
  if (rows.countAnyOf("SW") > 0) {
    const auto stateOf = [&](Symbol symbol) {
      return isListed(rows.nameOf(symbol), walls) ? "blocked" : "ground";
    };
    source.reading.assume({"swamp (S) is ", stateOf('S'), " and water (W) is ", stateOf('W'),
                           isListed(".", walls) ? ", and land is blocked" : ""});
    source.reading.offer({"Block swamp and water"}).wall = "T,S,W";
    source.reading.offer({"Cross swamp and water"}).wall = "T";
    if (rows.count('W') > 0) source.reading.offer({"Go by water alone"}).wall = allButWater;
  }
  return maze;
}

}  // namespace mazelab
