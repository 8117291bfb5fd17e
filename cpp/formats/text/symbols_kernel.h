#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

// The passes over every cell of a text. They are here to be compiled for speed, and their callers for size.
namespace mazelab {

std::array<std::uint32_t, 256> countBytes(std::span<const std::string_view> rows);

// Replaces each byte by its entry in the table, and stops after one that becomes `least` or more. Gives that
// one, or the end.
std::uint8_t* translateUntil(std::span<std::uint8_t> bytes, const std::array<std::uint8_t, 256>& table,
                             std::uint8_t least);

}  // namespace mazelab
