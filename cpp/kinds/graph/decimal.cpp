#include "kinds/graph/decimal.h"

#include <cmath>

#include "base/concat.h"
#include "formats/text/text.h"

namespace mazelab {
namespace {

constexpr double millionths = 1e6;

// Appends the digits that begin `rest` to a number, and counts them.
int takeDigits(std::string_view& rest, double& number) {
  int count = 0;
  for (; !rest.empty() && isDigit(rest[0]); rest.remove_prefix(1), ++count)
    number = number * 10 + (rest[0] - '0');
  return count;
}

double takeSign(std::string_view& rest) {
  const bool isNegative = rest.starts_with('-');
  if (isNegative || rest.starts_with('+')) rest.remove_prefix(1);
  return isNegative ? -1 : 1;
}

}  // namespace

std::optional<double> decimalIn(std::string_view text) {
  const double sign = takeSign(text);
  double digits = 0;
  const int wholeDigits = takeDigits(text, digits);
  int decimals = 0;
  if (const bool isComma = text.starts_with(','); isComma || text.starts_with('.')) {
    text.remove_prefix(1);
    decimals = takeDigits(text, digits);
    if (isComma && (wholeDigits == 0 || decimals == 0 || decimals == 3)) return {};
  }
  if (wholeDigits + decimals == 0) return {};
  double exponent = 0;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const double exponentSign = takeSign(text);
    if (takeDigits(text, exponent) == 0) return {};
    exponent *= exponentSign;
  }
  if (!text.empty()) return {};
  if (digits == 0) return 0;
  exponent -= decimals;
  double scale = 1;
  for (int power = 0; power < std::abs(exponent) && std::isfinite(scale); ++power) scale *= 10;
  return sign * (exponent < 0 ? digits / scale : digits * scale);
}

double roundedToDecimals(double number) {
  return number == std::floor(number) ? number : std::round(number * millionths) / millionths;
}

std::string spellDecimal(double number) {
  const double size = std::abs(number);
  const double whole = std::floor(size);
  std::string text = concat({number < 0 ? "-" : "", whole});
  // The leading 1 keeps the fraction's leading zeros.
  std::string fraction = concat({millionths + std::round((size - whole) * millionths)}).substr(1);
  while (fraction.ends_with('0')) fraction.pop_back();
  return fraction.empty() ? text : concat({text, ".", fraction});
}

}  // namespace mazelab
