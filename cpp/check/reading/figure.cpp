#include "check/reading/figure.h"

#include <cmath>

#include "formats/text/text.h"

namespace mazelab {
namespace {

// Appends the digits at the front of `text` to `number`.
void takeDigits(std::string_view& text, double& number) {
  for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1)) number = number * 10 + (text[0] - '0');
}

// Takes an exponent such as e+01, if one stands at the front of `text`.
int takeExponent(std::string_view& text) {
  if (text.size() < 2 || !isAnyOf(text[0], "eE")) return 0;
  const std::size_t first = isAnyOf(text[1], "+-") ? 2 : 1;
  if (first == text.size() || !isDigit(text[first])) return 0;
  const int sign = text[1] == '-' ? -1 : 1;
  text.remove_prefix(first);
  double exponent = 0;
  takeDigits(text, exponent);
  return sign * static_cast<int>(std::min(exponent, 300.0));
}

}  // namespace

Figure takeNumber(std::string_view& text) {
  double digits = 0;
  takeDigits(text, digits);
  double scale = 1;
  if (text.size() > 1 && text[0] == '.' && isDigit(text[1])) {
    for (text.remove_prefix(1); !text.empty() && isDigit(text[0]); text.remove_prefix(1)) {
      // A double holds no more decimals than these.
      if (scale >= 1e12) continue;
      digits = digits * 10 + (text[0] - '0');
      scale *= 10;
    }
  }
  int exponent = takeExponent(text);
  for (; exponent < 0; ++exponent) scale *= 10;
  for (; exponent > 0 && scale > 1; --exponent) scale /= 10;
  for (; exponent > 0; --exponent) digits *= 10;
  const double value = digits / scale;
  return {value, std::floor(value) == value ? 0 : 0.5 / scale};
}

bool Figure::matches(double exact) const {
  if (isWhole() || exact == noWay) return value == exact;
  // The second term allows for sums in single precision, and for √2 written as 1.41421.
  return std::abs(value - exact) <= tolerance + (std::floor(exact) == exact ? 1e-9 : 4e-6 * exact);
}

}  // namespace mazelab
