#include "formats/hill_text.h"

#include "formats/character_grid.h"
#include "puzzles/hill.h"

namespace mazelab {
namespace {

constexpr std::string_view heights = "abcdefghijklmnopqrstuvwxyz";

}  // namespace

int sniffHill(const Source& source) {
  const std::string_view sample = source.text.substr(0, 512);
  const auto letters = std::ranges::count_if(sample, [](char byte) { return byte >= 'a' && byte <= 'z'; });
  const auto others =
      std::ranges::count_if(sample, [](char byte) { return byte > ' ' && byte != 'S' && byte != 'E'; });
  return 2 * letters > others ? 50 : 0;
}

Opened readHill(const Source& source) {
  Alphabet alphabet("a height from a to z, S or E");
  alphabet.addRising(heights, Hill::lowest).add("S", Alphabet::start).add("E", Alphabet::goal);
  Hill hill{readCharacterGrid(source.lines, alphabet)};
  requireStartWithGoal(hill, source);
  return {std::make_unique<HillPuzzle>(std::move(hill)), {.format = "text"}};
}

std::string writeHill(const Puzzle& puzzle) {
  return writeCharacterGrid(static_cast<const HillPuzzle&>(puzzle).grid(), heights);
}

}  // namespace mazelab
