#include "formats/text/decimals.h"

#include <algorithm>
#include <cmath>

#include "formats/text/text.h"

namespace mazelab {
namespace {

constexpr double digitsHeld = 1e14;

double powerOfTen(int exponent) {
  double power = 1;
  for (int count = 0; count < exponent; ++count) power *= 10;
  return power;
}

}  // namespace

std::optional<double> decimalNumber(std::string_view text) {
  const std::size_t letter = text.find_first_of("eE");
  int exponent = 0;
  if (letter != text.npos) {
    const std::string_view power = trimmed(text.substr(letter + 1), "+-");
    if (power.empty() || power.size() > 2 || !std::ranges::all_of(power, isDigit)) return {};
    exponent = *wholeNumber(power) * (text[letter + 1] == '-' ? -1 : 1);
  }
  double digits = 0;
  bool hasPoint = false;
  bool hasDigit = false;
  for (const char character : text.substr(0, letter)) {
    if (isAnyOf(character, ".,") && !hasPoint) {
      hasPoint = true;
      continue;
    }
    if (!isDigit(character)) return {};
    hasDigit = true;
    const bool isHeld = digits < digitsHeld;
    if (isHeld) digits = 10 * digits + (character - '0');
    exponent += static_cast<int>(!isHeld) - static_cast<int>(hasPoint);
  }
  if (!hasDigit) return {};
  return exponent < 0 ? digits / powerOfTen(-exponent) : digits * powerOfTen(exponent);
}

std::string writeDecimal(double number) {
  int decimals = 0;
  const auto scaled = [&] { return std::round(number * powerOfTen(decimals)); };
  while (scaled() / powerOfTen(decimals) != number && scaled() < digitsHeld) ++decimals;
  std::string text;
  for (auto digits = static_cast<std::uint64_t>(scaled()); digits > 0 || decimals >= 0; digits /= 10) {
    text.insert(text.begin(), static_cast<char>('0' + digits % 10));
    if (--decimals == 0) text.insert(text.begin(), '.');
  }
  return text;
}

}  // namespace mazelab
