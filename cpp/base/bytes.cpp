#include "base/bytes.h"

namespace mazelab {

[[gnu::flatten]] std::vector<std::uint8_t> filledBytes(std::size_t count, std::uint8_t fill) {
  return std::vector<std::uint8_t>(count, fill);
}

std::size_t countOf(std::string_view text, char byte) {
  // A sum that fits in a byte is taken sixteen at a time.
  constexpr std::size_t stretch = 240;
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += stretch) {
    std::uint8_t some = 0;
    for (const char other : text.substr(at, stretch)) some += other == byte ? 1 : 0;
    count += some;
  }
  return count;
}

bool isBareDrawing(std::string_view text) {
  std::uint8_t strays = 0;
  for (const char byte : text) {
    const bool isLetter = static_cast<std::uint8_t>((byte | ' ') - 'a') < 26;
    strays |= (isLetter | (byte == '#') | (byte == '.') | (byte == '\n')) ^ 1;
  }
  return strays == 0;
}

}  // namespace mazelab
