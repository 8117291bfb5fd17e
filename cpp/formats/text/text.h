#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/bytes.h"
#include "base/utf8.h"

// Small questions about text that every reader asks.
namespace mazelab {

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool isLower(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool isUpper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool isLetter(char byte) { return isLower(byte) || isUpper(byte); }
constexpr bool isBlank(char byte) { return byte == ' ' || byte == '\t'; }

bool isAnyOf(char byte, std::string_view bytes);
bool hasAnyOf(std::string_view text, std::string_view bytes);
bool contains(std::string_view text, std::string_view part);
// Whether `list`, with commas between its items, has this one in either case.
bool isListed(std::string_view item, std::string_view list);

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view bytes = " \t");
// Removes from `rest` the text before the first of the `ends`, and that end.
std::string_view takeUntil(std::string_view& rest, std::string_view ends);

bool isInfinity(std::string_view text);
// Also reads whole numbers as NumPy and spreadsheets write them: 1., 1,0 and 1.000e+00. Infinity is -1: both
// stand for a wall.
std::optional<int> wholeNumber(std::string_view text);
// Fills `numbers` with the first runs of digits in the text, and counts them all.
std::size_t findNumbers(std::string_view text, std::span<int> numbers);

}  // namespace mazelab
