#pragma once

#include <functional>
#include <vector>

#include "check/reading/figure.h"
#include "grid/point.h"

namespace mazelab {

// A piece of what a program printed, in no particular language. A printout holds lines, and lines and
// brackets hold tokens and further brackets. Punctuation is not kept: it is the text between two pieces.
struct Printed {
  enum class Type : std::uint8_t { word, number, arrows, brackets, line, printout };

  bool isToken() const { return type < Type::brackets; }
  bool isWord() const { return type == Type::word; }
  bool isNumber() const { return type == Type::number; }

  Type type = Type::word;
  // The token names what follows it, as in `x=3`, `"path": […]`, `Step 3:` or `3)`.
  bool isLabel = false;
  // The brackets were never closed.
  bool isOpen = false;
  std::string_view text;
  // Of a number: its value, and the letters that touch it, as in `12ms`.
  Figure figure;
  std::string_view unit;
  std::vector<Printed> items;
};

using NameFinder = std::function<std::size_t(std::string_view)>;
using Pieces = std::vector<const Printed*>;

// The pieces borrow from `text`. Comments, dates, times of day, versions and the names of files are left out,
// and a complex number becomes brackets around its two parts.
// What `lengthOfName` finds at the beginning of a text is one word, whatever it holds.
Printed parsePrintout(std::string_view text, const NameFinder& lengthOfName = {});

// The tokens at any depth, in order.
Pieces tokensIn(const Printed& piece);

// The text from the start of one part of a printout to the end of a later one, and the text between them.
inline std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}
inline std::string_view between(std::string_view first, std::string_view last) {
  return {first.data() + first.size(), last.data()};
}
inline bool overlap(std::string_view one, std::string_view other) {
  return one.data() < other.data() + other.size() && other.data() < one.data() + one.size();
}

// How strongly punctuation parts two tokens. In `0,0 0,1 -> 1,1` the weakest binds first.
enum class Gap : std::uint8_t { tight, space, comma, arrow, line };
Gap gapBetween(const Printed& first, const Printed& next);

// The direction of an arrow such as > or ↗, or -1.
Direction directionOfArrow(std::string_view character);

// The index of `word`, in either case, in a list with commas between its items; or -1.
int indexAmong(std::string_view word, std::string_view list);

}  // namespace mazelab
