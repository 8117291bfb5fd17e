#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// Passes over many bytes. They are here to be compiled for speed, while their callers are compiled for size.
namespace mazelab {

std::vector<std::uint8_t> filledBytes(std::size_t count, std::uint8_t fill);

std::size_t countOf(std::string_view text, char byte);

// Whether the text has only letters, `#`, `.` and line feeds.
bool isBareDrawing(std::string_view text);

}  // namespace mazelab
