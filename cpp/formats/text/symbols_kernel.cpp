#include "formats/text/symbols_kernel.h"

namespace mazelab {

std::array<std::uint32_t, 256> countBytes(std::span<const std::string_view> rows) {
  // Neighbours are mostly alike, and with one table each would wait for the count before it.
  constexpr std::size_t tables = 4;
  std::array<std::array<std::uint32_t, 256>, tables> counts{};
  for (const std::string_view row : rows) {
    std::size_t at = 0;
    for (; at + tables <= row.size(); at += tables) {
      for (std::size_t table = 0; table < tables; ++table)
        ++counts[table][static_cast<std::uint8_t>(row[at + table])];
    }
    for (; at < row.size(); ++at) ++counts[0][static_cast<std::uint8_t>(row[at])];
  }
  for (std::size_t table = 1; table < tables; ++table) {
    for (std::size_t byte = 0; byte < 256; ++byte) counts[0][byte] += counts[table][byte];
  }
  return counts[0];
}

std::uint8_t* translateUntil(std::span<std::uint8_t> bytes, const std::array<std::uint8_t, 256>& table,
                             std::uint8_t least) {
#pragma GCC unroll 8
  for (std::uint8_t& byte : bytes) {
    byte = table[byte];
    if (byte >= least) return &byte;
  }
  return bytes.data() + bytes.size();
}

}  // namespace mazelab
