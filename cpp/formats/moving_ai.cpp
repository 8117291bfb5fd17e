#include "formats/moving_ai.h"

#include <charconv>

#include "formats/character_grid.h"
#include "puzzles/maze.h"

namespace mazelab {
namespace {

std::int64_t readSize(const Line& line, std::string_view name) {
  std::int64_t size = 0;
  const char* end = line.text.data() + line.text.size();
  if (!line.text.starts_with(concat({name, " "})) ||
      std::from_chars(line.text.data() + name.size() + 1, end, size).ptr != end) {
    fail("bad-header", {"expected \"", name, "\" and a number"}, line.start);
  }
  return size;
}

}  // namespace

bool isMovingAi(const Source& source) { return source.lines[0].text.starts_with("type "); }

Opened readMovingAi(const Source& source) {
  const std::span<const Line> lines = source.lines;
  if (lines.size() < 5 || lines[3].text != "map") {
    fail("bad-header", {"a Moving AI map has lines for type, height, width and map, then its rows"},
         lines[0].start);
  }
  const Extent extent(readSize(lines[2], "width"), readSize(lines[1], "height"), lines[1].start);
  Alphabet alphabet("one of . G S @ O T W");
  Maze maze{readCharacterGrid(lines.subspan(4), alphabet.add(".GS", Maze::floor).add("@OTW", Maze::wall))};
  if (extent != maze.cells) {
    fail("bad-header",
         {"the header says ", extent.width(), "×", extent.height(), ", and the rows make ",
          maze.cells.width(), "×", maze.cells.height()},
         lines[1].start);
  }
  return {std::make_unique<MazePuzzle>(std::move(maze)), {.format = "moving-ai"}};
}

}  // namespace mazelab
