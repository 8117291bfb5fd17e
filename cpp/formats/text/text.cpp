#include "formats/text/text.h"

#include <algorithm>

namespace mazelab {
namespace {

constexpr int greatestNumber = 999'999'999;

int takeDigits(std::string_view& rest) {
  int number = 0;
  for (; !rest.empty() && isDigit(rest[0]); rest.remove_prefix(1)) {
    number = number > greatestNumber / 10 ? greatestNumber : number * 10 + (rest[0] - '0');
  }
  return number;
}

char lowered(char byte) { return isUpper(byte) ? static_cast<char>(byte + ('a' - 'A')) : byte; }

}  // namespace

bool isAnyOf(char byte, std::string_view bytes) {
  for (const char other : bytes) {
    if (other == byte) return true;
  }
  return false;
}

bool hasAnyOf(std::string_view text, std::string_view bytes) {
  for (const char byte : bytes) {
    if (text.find(byte) != text.npos) return true;
  }
  return false;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool isListed(std::string_view item, std::string_view list) {
  while (!list.empty()) {
    const std::string_view listed = takeUntil(list, ",");
    std::size_t same = 0;
    while (same < listed.size() && same < item.size() && lowered(listed[same]) == lowered(item[same])) ++same;
    if (same == listed.size() && same == item.size()) return true;
  }
  return false;
}

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& byte : result) byte = lowered(byte);
  return result;
}

std::string_view trimmed(std::string_view text, std::string_view bytes) {
  while (!text.empty() && isAnyOf(text.back(), bytes)) text.remove_suffix(1);
  while (!text.empty() && isAnyOf(text.front(), bytes)) text.remove_prefix(1);
  return text;
}

std::string_view takeUntil(std::string_view& rest, std::string_view ends) {
  std::size_t size = 0;
  while (size < rest.size() && !isAnyOf(rest[size], ends)) ++size;
  const std::string_view taken(rest.data(), size);
  rest.remove_prefix(std::min(size + 1, rest.size()));
  return taken;
}

bool isInfinity(std::string_view text) {
  return !text.empty() && !isDigit(text[0]) && isListed(text, "inf,infinity,∞,np.inf,math.inf");
}

std::optional<int> wholeNumber(std::string_view text) {
  if (isInfinity(text)) return -1;
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  if (text.empty() || !isDigit(text[0])) return std::nullopt;
  const int number = takeDigits(text);
  if (!text.empty() && isAnyOf(text[0], ".,")) {
    text.remove_prefix(1);
    if (takeDigits(text) != 0) return std::nullopt;
  }
  if (!text.empty() && !isListed(text, "e+00,f")) return std::nullopt;
  return negative ? -number : number;
}

std::size_t findNumbers(std::string_view text, std::span<int> numbers) {
  std::size_t count = 0;
  while (!text.empty()) {
    if (!isDigit(text[0])) {
      text.remove_prefix(1);
      continue;
    }
    const int number = takeDigits(text);
    if (text.starts_with(".0")) text.remove_prefix(2);
    if (count < numbers.size()) numbers[count] = number;
    ++count;
  }
  return count;
}

}  // namespace mazelab
