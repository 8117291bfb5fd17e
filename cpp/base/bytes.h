#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// Passes over many bytes. They are here to be compiled for speed, while their callers are compiled for size.
namespace mazelab {

std::vector<std::uint8_t> filledBytes(std::size_t count, std::uint8_t fill);

template <class T>
std::vector<T> filled(std::size_t count, T fill) {
  if constexpr (std::is_same_v<T, std::uint8_t>)
    return filledBytes(count, fill);
  else
    return std::vector<T>(count, fill);
}

std::size_t countAbove(const std::vector<std::uint8_t>& bytes, std::uint8_t bound);

std::size_t countOf(std::string_view text, char byte);

// Which bytes some text holds. Letters, `#`, `.` and line feeds are not looked for, and count as held.
class ByteSet {
 public:
  void add(std::string_view text);
  bool hasAnyOf(std::string_view bytes) const;
  bool isAscii() const;

 private:
  std::array<bool, 256> has_{};
};

}  // namespace mazelab
