#pragma once

#include <cstdint>
#include <string_view>

namespace mazelab {

constexpr bool startsCharacter(char byte) { return (byte & 0xC0) != 0x80; }

// Removes the first character from `rest`, which must have one.
std::string_view takeCharacter(std::string_view& rest);

std::uint32_t codePointOf(std::string_view character);

}  // namespace mazelab
