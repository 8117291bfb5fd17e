#include "formats/text/symbol_rows.h"

#include <utility>

#include "formats/text/symbols_kernel.h"
#include "formats/text/typography.h"

namespace mazelab {
namespace {

constexpr Symbol firstLongName = 128;
constexpr std::size_t mostLongNames = 128;
constexpr Symbol lastLongName = firstLongName + mostLongNames - 1;

struct Synonyms {
  std::string_view words;
  Symbol symbol;
};
constexpr Synonyms synonyms[] = {{"true", '1'},
                                 {"false", '0'},
                                 {"wall", 'W'},
                                 {"start", 'S'},
                                 {"end,exit,goal", 'E'},
                                 {"cheese", 'C'},
                                 {"open,path,floor,empty,none,null,nan", ' '}};

}  // namespace

void append(Lines& lines, std::string_view line) {
  if (lines.size() == mostLines) fail("too-large", {"this grid is over the limit of 2,097,152 rows"});
  lines.push_back(line);
}

void SymbolRows::add(Symbol symbol, const char* origin) {
  // Rows point into the cells, which therefore must never move. Halving adds half as many again.
  if (cells_.empty()) cells_.reserve(2 * source_.text.size() + 64);
  if (cells_.size() == std::min<std::size_t>(cells_.capacity(), maxStates + mostLines)) {
    fail("too-large", {"this grid is over the limit of 16,777,216 cells"}, source_.placeOf(origin));
  }
  cells_ += static_cast<char>(symbol);
  origins_.push_back(origin);
}

void SymbolRows::addCell(std::string_view written) {
  if (written.size() <= 1 && (written.empty() || (written[0] & 0x80) == 0)) {
    return add(written.empty() ? ' ' : written[0], written.data());
  }
  const std::optional<int> number = wholeNumber(written);
  if (number && *number >= 0 && *number <= 9) return add('0' + *number, written.data());
  for (const auto& [words, symbol] : synonyms) {
    if (isLetter(written[0]) && isListed(written, words)) return add(symbol, written.data());
  }
  if (longNames_.size() + 1 >= mostLongNames && isDigit(written[0]) && !source_.options.wall) {
    if (longNames_.size() < mostLongNames) longNames_.push_back(written);
    if (isDigit(longNames_.back()[0])) {
      surplusNumbers_.push_back(written);
      return add(lastLongName, written.data());
    }
  }
  std::size_t index = 0;
  while (index < longNames_.size() && longNames_[index] != written) ++index;
  if (index == mostLongNames) {
    fail("unknown-character", {"a grid has few kinds of cell, and ", inQuotes(written), " is one too many"},
         source_.placeOf(written.data()));
  }
  if (index == longNames_.size()) longNames_.push_back(written);
  add(firstLongName + index, written.data());
}

void SymbolRows::endRow() {
  append(rows, {cells_.data() + rowStart_, cells_.size() - rowStart_});
  rowStart_ = cells_.size();
}

void SymbolRows::addCharacters(std::string_view written) {
  if (!mayHaveTypography(written)) return append(rows, written);
  while (!written.empty()) addCell(takeCharacter(written));
  endRow();
}

void SymbolRows::halve() {
  for (const Row row : std::exchange(rows, {})) {
    for (std::size_t x = 0; x < row.size(); x += 2) {
      const char& cell = row[x] == ' ' && x + 1 < row.size() ? row[x + 1] : row[x];
      add(cell, originOf(&cell));
    }
    endRow();
  }
  countSymbols();
  width = (width + 1) / 2;
  hasBlankCells = count(' ') > 0;
  if (!hasBlankCells) trimEachRow();
}

void SymbolRows::countSymbols() { counts_ = countBytes(rows); }

std::size_t SymbolRows::countAnyOf(std::string_view characters) const {
  std::size_t total = 0;
  for (const char character : characters) total += count(character);
  return total;
}

std::string_view SymbolRows::nameOf(const Symbol& symbol) const {
  if (symbol >= firstLongName) return longNames_[symbol - firstLongName];
  return {reinterpret_cast<const char*>(&symbol), 1};
}

std::string_view SymbolRows::writtenAt(const char& cell) const {
  const auto symbol = static_cast<Symbol>(cell);
  if (symbol < firstLongName) return {&cell, 1};
  if (symbol != lastLongName || surplusNumbers_.empty()) return nameOf(symbol);
  return *std::ranges::lower_bound(surplusNumbers_, originOf(&cell), {},
                                   [](std::string_view number) { return number.data(); });
}

std::string SymbolRows::describe(Symbol symbol) const {
  if (symbol == ' ') return hasFields ? "empty cells" : "spaces";
  return symbol == '\t' ? "tabs" : std::string(nameOf(symbol));
}

const char* SymbolRows::originOf(const char* cell) const {
  const auto index = reinterpret_cast<std::uintptr_t>(cell) - reinterpret_cast<std::uintptr_t>(cells_.data());
  return index < cells_.size() ? origins_[index] : cell;
}

TextPlace SymbolRows::placeOf(const char* cell) const { return source_.placeOf(originOf(cell)); }

ByteGrid SymbolRows::toGrid() const {
  const Row pastLimit = rows[std::min<std::size_t>(maxStates / width, rows.size() - 1)];
  const bool fits = static_cast<std::uint64_t>(width) * rows.size() <= maxStates;
  ByteGrid grid(
      Extent(width, rows.size(), fits || pastLimit.empty() ? TextPlace() : placeOf(pastLimit.data())), ' ');
  for (int y = 0; y < grid.height(); ++y) rows[y].copy(reinterpret_cast<char*>(grid.row(y).data()), width);
  return grid;
}

void SymbolRows::requireEqualRows() const {
  for (const Row row : rows) {
    if (hasBlankCells || row.size() == width) continue;
    TextPlace place = placeOf(&row[std::min(row.size() - 1, width)]);
    if (row.size() < width) ++place.column;
    fail("ragged",
         {"this row has ", counted(row.size(), "cell"), ", and the ",
          rows[0].size() == width ? "first" : "next", " has ", width},
         place);
  }
}

}  // namespace mazelab
