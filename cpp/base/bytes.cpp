#include "base/bytes.h"

#include <algorithm>

namespace mazelab {
namespace {

bool isUsual(char byte) {
  const bool isLetter = static_cast<std::uint8_t>((byte | ' ') - 'a') < 26;
  return isLetter | (byte == '#') | (byte == '.') | (byte == '\n');
}

}  // namespace

[[gnu::flatten]] std::vector<std::uint8_t> filledBytes(std::size_t count, std::uint8_t fill) {
  return std::vector<std::uint8_t>(count, fill);
}

std::size_t countAbove(const std::vector<std::uint8_t>& bytes, std::uint8_t bound) {
  // Most mazes have no costs, and the greatest byte is found many times as fast as a count.
  std::uint8_t greatest = 0;
  for (const std::uint8_t byte : bytes) greatest = std::max(greatest, byte);
  return greatest <= bound ? 0
                           : std::ranges::count_if(bytes, [=](std::uint8_t byte) { return byte > bound; });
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

void ByteSet::add(std::string_view text) {
  // A stretch is tested sixteen bytes at a time, and in a hill or a maze hardly any needs more.
  constexpr std::size_t stretch = 256;
  for (std::size_t at = 0; at < text.size(); at += stretch) {
    const std::string_view some = text.substr(at, stretch);
    std::uint8_t others = 0;
    for (const char byte : some) others |= isUsual(byte) ? 0 : 1;
    if (others == 0) continue;
    for (const char byte : some) has_[static_cast<std::uint8_t>(byte)] = true;
  }
}

bool ByteSet::hasAnyOf(std::string_view bytes) const {
  return std::ranges::any_of(
      bytes, [&](char byte) { return isUsual(byte) || has_[static_cast<std::uint8_t>(byte)]; });
}

bool ByteSet::isAscii() const { return std::find(has_.begin() + 128, has_.end(), true) == has_.end(); }

}  // namespace mazelab
