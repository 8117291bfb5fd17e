#pragma once

#include "formats/source.h"
#include "grid/marked_grid.h"

namespace mazelab {

// What each symbol of a grid means: the value of a cell, or one of the marks.
class Legend {
 public:
  using Meaning = std::uint8_t;
  static constexpr Meaning cheese = 252;
  static constexpr Meaning start = 253;
  static constexpr Meaning goal = 254;
  static constexpr Meaning unknown = 255;

  explicit Legend(const SymbolRows& rows);

  // The symbols that the grid has.
  std::span<const Symbol> symbols() const { return symbols_; }
  Meaning& operator[](Symbol symbol) { return meanings_[symbol]; }
  Meaning operator[](Symbol symbol) const { return meanings_[symbol]; }

  // Counts the cells whose symbols are listed, with commas between, and have no meaning yet.
  std::size_t countFree(std::string_view names) const;
  // Gives those symbols this meaning, and tells whether there were any.
  bool claim(std::string_view names, Meaning meaning);
  // The first symbol with this meaning, or 0.
  Symbol symbolFor(Meaning meaning) const;

  // Turns symbols into values; marked cells take `underMarks`. Refuses a symbol without a meaning, saying
  // what was `expected`, then rows of unequal length and a second start.
  MarkedGrid apply(ByteGrid grid, std::string_view expected, Meaning underMarks = 0) const;

 private:
  const SymbolRows& rows_;
  std::vector<Symbol> symbols_;
  std::array<Meaning, 256> meanings_;
};

// The grid of the source's symbols, with rows and columns swapped under the option `transpose`.
ByteGrid symbolGridOf(Source& source);

// `characters[value]` for each cell, and S and E for the marks.
std::string writeCharacterGrid(const MarkedGrid& grid, std::string_view characters);

}  // namespace mazelab
