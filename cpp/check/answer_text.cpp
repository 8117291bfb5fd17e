#include "check/answer_text.h"

#include <algorithm>
#include <cmath>

namespace mazelab {
namespace {

std::string_view withoutSpace(std::string_view text) {
  while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
  while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
  return text;
}

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Appends the digits at the front of `text` to `number`.
void takeDigits(std::string_view& text, double& number) {
  for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1)) number = number * 10 + (text[0] - '0');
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
  if (text.empty() || !isDigit(text[0])) return {};
  Figure figure = takeNumber(text);
  while (take(text, ",")) {
    if (text.find_first_not_of("0123456789") != (text.size() == 3 ? std::string_view::npos : 3)) return {};
    const double thousands = figure.value * 1000;
    figure = takeNumber(text);
    figure.value += thousands;
  }
  if (text.find_first_not_of(prose) != std::string_view::npos || (text.size() == 1 && isSmallLetter(text[0])))
    return {};

  // Programs print -1, or the huge number that they began with, where they find no path.
  if (negative ? figure.value == 1 : figure.value >= 1e9) return Figure{};
  if (negative) figure.value = -figure.value;
  return figure;
}

// A line such as "# step counts" or "// path", but no row of a maze.
bool isComment(std::string_view line) {
  if (take(line, "//")) return true;
  return take(line, "# ") && line.size() > 1 && isSmallLetter(line[0]) && isSmallLetter(line[1]);
}

}  // namespace

Figure takeNumber(std::string_view& text) {
  double digits = 0;
  takeDigits(text, digits);
  double scale = 1;
  if (text.size() > 1 && isDigit(text[1]) && take(text, ".")) {
    // A double holds no more decimals than these.
    for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1)) {
      if (scale >= 1e12) continue;
      digits = digits * 10 + (text[0] - '0');
      scale *= 10;
    }
  }
  double exponent = 0;
  if (take(text, "e+") || (text.size() > 1 && isDigit(text[1]) && take(text, "e")))
    takeDigits(text, exponent);
  for (; exponent > 0 && digits > 0 && digits < noWay; --exponent) {
    if (scale > 1) {
      scale /= 10;
    } else {
      digits *= 10;
    }
  }
  const double value = digits / scale;
  return {value, std::floor(value) == value ? 0 : 0.5 / scale};
}

bool Figure::matches(double exact) const {
  if (tolerance == 0 || exact == noWay) return value == exact;
  // The second term allows for sums in single precision, and for √2 written as 1.41421.
  return std::abs(value - exact) <= tolerance + (std::floor(exact) == exact ? 1e-9 : 4e-6 * exact);
}

AnswerText::AnswerText(std::string_view printed) : whole(printed) {
  take(whole, "\xEF\xBB\xBF");
  body = withoutSpace(whole);
  // Spaces at the front may be cells of a drawn board, but blank lines are not.
  while (take(whole, "\n") || take(whole, "\r")) {
  }
  for (char& byte : body) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 'a' - 'A') : byte;
  while (isComment(body)) body.erase(0, body.find_first_not_of("\r\n", body.find_first_of("\r\n")));
  const std::size_t end = body.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 _");
  if (end == std::string::npos || !isSmallLetter(body[0]) || (body[end] != ':' && body[end] != '=')) return;
  const std::string_view label = withoutSpace(std::string_view(body).substr(0, end));
  if (label.find("part") != std::string_view::npos)
    part = label.ends_with('1') || label.ends_with("one")   ? 1
           : label.ends_with('2') || label.ends_with("two") ? 2
                                                            : 0;
  body = std::string(withoutSpace(std::string_view(body).substr(end + 1)));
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
