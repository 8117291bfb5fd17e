#include "check/answer_text.h"

#include <algorithm>
#include <cmath>

namespace mazelab {
namespace {

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
  while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
  return text;
}

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Appends the digits at the front of `text` to `number`, and counts them.
int takeDigits(std::string_view& text, double& number) {
  int count = 0;
  for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1), ++count)
    number = number * 10 + (text[0] - '0');
  return count;
}

std::optional<Figure> readNumber(std::string_view text) {
  // Words may stand around it, as in "the answer is 31 steps" or "Some(31)".
  constexpr std::string_view prose = "abcdefghijklmnopqrstuvwxyz \t\"'().!";
  const std::size_t first = std::min(text.find_first_not_of(prose), text.size());
  if (first > 0 && (isSmallLetter(text[first - 1]) || text[first - 1] == '.')) return {};
  text.remove_prefix(first);
  const bool negative = take(text, "-") || take(text, "−");
  // A lock's code may start with 0, but a count does not.
  if (text.size() > 1 && text[0] == '0' && isDigit(text[1])) return {};
  double digits = 0;
  if (takeDigits(text, digits) == 0) return {};
  while (take(text, ",")) {
    if (takeDigits(text, digits) != 3) return {};
  }
  double scale = 1;
  for (int decimals = take(text, ".") ? takeDigits(text, digits) : 0; decimals > 0; --decimals) scale *= 10;
  double value = digits / scale;
  double exponent = 0;
  if (take(text, "e+") || take(text, "e")) takeDigits(text, exponent);
  for (; exponent > 0 && value > 0 && value < noWay; --exponent) value *= 10;
  if (text.find_first_not_of(prose) != std::string_view::npos || (text.size() == 1 && isSmallLetter(text[0])))
    return {};

  // Programs print -1, or the huge number that they began with, where they find no path.
  if (negative ? value == 1 : value >= 1e9) return Figure{};
  return Figure{negative ? -value : value, std::floor(value) == value ? 0 : 0.5 / scale};
}

}  // namespace

bool Figure::matches(double exact) const {
  if (tolerance == 0 || exact == noWay) return value == exact;
  // The second term allows for sums in single precision, and for √2 written as 1.41421.
  return std::abs(value - exact) <= tolerance + (std::floor(exact) == exact ? 1e-9 : 4e-6 * exact);
}

AnswerText::AnswerText(std::string_view printed) : whole(printed) {
  take(whole, "\xEF\xBB\xBF");
  body = trimmed(whole);
  // Spaces at the front may be cells of a drawn board, but blank lines are not.
  while (take(whole, "\n") || take(whole, "\r")) {
  }
  for (char& byte : body) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 'a' - 'A') : byte;
  const std::size_t end = body.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 _");
  if (end == std::string::npos || !isSmallLetter(body[0]) || (body[end] != ':' && body[end] != '=')) return;
  const std::string_view label = trimmed(std::string_view(body).substr(0, end));
  if (label.find("part") != std::string_view::npos)
    part = label.ends_with('1') || label.ends_with("one")   ? 1
           : label.ends_with('2') || label.ends_with("two") ? 2
                                                            : 0;
  body = std::string(trimmed(std::string_view(body).substr(end + 1)));
}

std::optional<Figure> AnswerText::figure() const {
  std::string_view rest = body;
  const std::string_view first = takeWord(rest);
  const std::string_view second = takeWord(rest);
  constexpr std::string_view nothings = "none null nil undefined inf infinity unreachable impossible ";
  const bool saysNoWay = second.empty()
                             ? indexAmong(nothings, first) >= 0
                             : first == "no" && indexAmong("path way route solution ladder ", second) >= 0;
  if (saysNoWay || body == "[]" || body == "∞") return Figure{};
  return readNumber(body);
}

std::string_view takeCharacter(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string_view character(text.data(), length);
  text.remove_prefix(length);
  return character;
}

std::string_view takeWord(std::string_view& text) {
  // Characters that start with the byte E2 are arrows, dashes, quotes and other signs.
  const auto atLetter = [&] {
    const char byte = text[0];
    return isDigit(byte) || isSmallLetter(byte) || ((byte & 0x80) != 0 && byte != '\xE2');
  };
  while (!text.empty() && !atLetter()) takeCharacter(text);
  const char* first = text.data();
  while (!text.empty() && atLetter()) takeCharacter(text);
  return {first, text.data()};
}

int directionOfArrow(std::string_view character) {
  const int ascii = indexAmong("^ > v < ", character);
  return ascii >= 0 ? ascii : indexAmong("↑ → ↓ ← ↗ ↘ ↙ ↖ ", character);
}

int indexAmong(std::string_view words, std::string_view word) {
  for (int index = 0; !words.empty(); ++index) {
    const std::size_t length = words.find(' ');
    if (std::string_view(words.data(), length) == word) return index;
    words.remove_prefix(length + 1);
  }
  return -1;
}

}  // namespace mazelab
