#pragma once

#include <array>

#include "formats/source_text.h"
#include "grid/grid.h"

namespace mazelab {

// A cell as the user wrote it, before it has a meaning. An ASCII character stands for itself, and a space for
// an empty cell; other characters, numbers and words are numbered from 128.
using Symbol = std::uint8_t;

using Lines = std::vector<std::string_view>;
// Refuses more than `mostLines`.
void append(Lines& lines, std::string_view line);

// The rows of a grid, in whatever way they were written, with one byte for each cell.
class SymbolRows {
 public:
  using Row = std::string_view;

  explicit SymbolRows(SourceText& source) : source_(source) {}

  // `written` is a part of the source, and so is all that is added, so that each cell keeps its place.
  void addCharacters(std::string_view written);
  void addCell(std::string_view written);
  void endRow();
  // Takes every second cell, for grids drawn with two characters to a cell.
  void halve();
  // Leaves out the blanks that are no cells, and counts the symbols.
  void trim();

  std::size_t count(Symbol symbol) const { return counts_[symbol]; }
  std::size_t countAnyOf(std::string_view characters) const;
  std::string_view nameOf(const Symbol& symbol) const;
  // A cell as it was written. This differs from its name only where a table has more numbers than symbols.
  std::string_view writtenAt(const char& cell) const;
  // The symbol in a message: a name in quotes, or words for a blank.
  std::string describe(Symbol symbol) const;
  TextPlace placeOf(const char* cell) const;

  // Short rows are filled with blanks and long ones cut, so check with `requireEqualRows`.
  ByteGrid toGrid() const;
  void requireEqualRows() const;

  Lines rows;
  // Whether separators or brackets part the cells.
  bool hasFields = false;
  // Set by `trim`: whether blanks are cells, and so fill short rows.
  bool hasBlankCells = false;
  std::size_t width = 0;
  // Of a list in code: the text that follows its last row.
  std::string_view afterList;

 private:
  void add(Symbol symbol, const char* origin);
  const char* originOf(const char* cell) const;
  void countSymbols();
  void trimEachRow();
  void trimMargins();

  SourceText& source_;
  // Rows of ASCII characters stay in the source. The others are here, with the place of each cell.
  std::string cells_;
  std::vector<const char*> origins_;
  std::size_t rowStart_ = 0;
  Lines longNames_;
  // The numbers that share the last symbol, in the order of the source.
  Lines surplusNumbers_;
  std::array<std::uint32_t, 256> counts_{};
};

}  // namespace mazelab
