#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/results.h"
#include "formats/text/text.h"

namespace mazelab {

struct Figure {
  double value = noWay;
  // Half the last decimal given: a whole number is exact.
  double tolerance = 0;

  bool matches(double exact) const;
};

// What a program printed, in lower case and without a label such as "Part 2:" or "path =".
struct AnswerText {
  explicit AnswerText(std::string_view printed);

  // A number, or one of the ways to say that there is no path.
  std::optional<Figure> figure() const;

  // With its label and its capitals.
  std::string_view whole;
  std::string body;
  // The part that the label names, or 0.
  int part = 0;
};

constexpr bool isSmallLetter(char byte) { return isLower(byte); }

// Takes the next run of ASCII letters and digits, or of letters beyond ASCII, from the front of `text`.
std::string_view takeWord(std::string_view& text);

// Takes a number such as 12, 1.5 or 2.00e+01 from the front of `text`, which must start with a digit.
Figure takeNumber(std::string_view& text);

// The direction of an arrow such as > or ↗, or -1.
int directionOfArrow(std::string_view character);

// The index of `word` among words that each end with a space, or -1.
int indexAmong(std::string_view words, std::string_view word);

}  // namespace mazelab
