#pragma once

#include <array>
#include <span>

#include "formats/source.h"
#include "puzzles/grid_puzzle.h"

namespace mazelab {

// What each byte of a grid's text stands for.
struct Alphabet {
  static constexpr std::uint8_t start = 253;
  static constexpr std::uint8_t goal = 254;
  static constexpr std::uint8_t unknown = 255;

  // `expected` lists the characters for the error about an unknown one.
  explicit Alphabet(std::string_view expectedCharacters) : expected(expectedCharacters) {
    meanings.fill(unknown);
  }
  Alphabet& add(std::string_view characters, std::uint8_t meaning);
  // The characters stand for `first`, `first + 1` and so on.
  Alphabet& addRising(std::string_view characters, std::uint8_t first);

  std::string_view expected;
  std::array<std::uint8_t, 256> meanings{};
};

// Reads rows of equal length, one byte a cell. Marked cells are left at 0.
MarkedGrid readCharacterGrid(std::span<const Line> rows, const Alphabet& alphabet);

// Refuses a grid that marks a goal but no start, unless the options give one.
void requireStartWithGoal(const MarkedGrid& grid, const Source& source);

// `characters[value]` for each cell, and S and E for the marks.
std::string writeCharacterGrid(const MarkedGrid& grid, std::string_view characters);

}  // namespace mazelab
