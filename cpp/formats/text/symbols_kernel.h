#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

// The pass over every cell of a text. It is here to be compiled for speed, and its caller for size.
namespace mazelab {

std::array<std::uint32_t, 256> countBytes(std::span<const std::string_view> rows);

}  // namespace mazelab
