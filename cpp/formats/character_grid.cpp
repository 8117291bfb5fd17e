#include "formats/character_grid.h"

namespace mazelab {
namespace {

void readMarks(const Line& line, int y, const Alphabet& alphabet, MarkedGrid& grid) {
  for (std::size_t x = 0; x < line.text.size(); ++x) {
    const std::uint8_t meaning = alphabet.meanings[static_cast<std::uint8_t>(line.text[x])];
    if (meaning < Alphabet::start) continue;
    const Point point{static_cast<int>(x), y};
    if (meaning == Alphabet::unknown) {
      fail("unknown-character",
           {"unknown character ", inQuotes(line.characterAt(x)), ": expected ", alphabet.expected},
           line.placeAt(x));
    }
    if (meaning == Alphabet::start && grid.start) {
      fail("two-starts", {"a second start: the first is at ", nameOf(*grid.start)}, line.placeAt(x));
    }
    if (meaning == Alphabet::start) grid.start = point;
    if (meaning == Alphabet::goal) grid.goals.push_back(point);
    if (grid.cells.contains(point)) grid.cells[point] = 0;
  }
}

}  // namespace

Alphabet& Alphabet::add(std::string_view characters, std::uint8_t meaning) {
  for (const char character : characters) meanings[static_cast<std::uint8_t>(character)] = meaning;
  return *this;
}

Alphabet& Alphabet::addRising(std::string_view characters, std::uint8_t first) {
  for (const char character : characters) meanings[static_cast<std::uint8_t>(character)] = first++;
  return *this;
}

MarkedGrid readCharacterGrid(std::span<const Line> rows, const Alphabet& alphabet) {
  const std::size_t width = rows[0].text.size();
  const std::size_t rowPastLimit =
      std::min<std::size_t>(maxStates / std::max<std::size_t>(width, 1), rows.size() - 1);
  MarkedGrid grid{ByteGrid(Extent(width, rows.size(), rows[rowPastLimit].start))};
  for (int y = 0; y < grid.cells.height(); ++y) {
    const std::string_view text = rows[y].text;
    if (text.size() != width) {
      readMarks(rows[y], y, alphabet, grid);
      fail("ragged", {"this row has ", counted(text.size(), "cell"), ", and the first has ", width},
           rows[y].placeAt(std::min(text.size(), width)));
    }
    std::uint8_t* cells = grid.cells.row(y).data();
    std::uint8_t greatest = 0;
    for (std::size_t x = 0; x < width; ++x) {
      cells[x] = alphabet.meanings[static_cast<std::uint8_t>(text[x])];
      greatest = std::max(greatest, cells[x]);
    }
    if (greatest >= Alphabet::start) readMarks(rows[y], y, alphabet, grid);
  }
  return grid;
}

void requireStartWithGoal(const MarkedGrid& grid, const Source& source) {
  if (grid.start || grid.goals.empty() || !source.options["from"].isNull()) return;
  fail("no-start", {"there is a goal but no start: mark one with S"}, source.lines[0].start);
}

std::string writeCharacterGrid(const MarkedGrid& grid, std::string_view characters) {
  const std::size_t pitch = grid.cells.width() + 1;
  std::string text(pitch * grid.cells.height(), '\n');
  const auto at = [&](Point point) -> char& { return text[point.y * pitch + point.x]; };
  grid.cells.forEachPoint([&](Point point) { at(point) = characters[grid.cells[point]]; });
  for (const Point goal : grid.goals) at(goal) = 'E';
  if (grid.start) at(*grid.start) = 'S';
  return text;
}

}  // namespace mazelab
