#pragma once

#include <span>

#include "check/reading/printout.h"

namespace mazelab {

// A number of a printout, or a way to say that there is no path.
struct Mention {
  // How likely it is to be the answer, by the words and brackets around it.
  enum class Weight : std::uint8_t {
    // No count at all: a code such as 0102, or a cell of a board.
    none,
    // "Visited 120 nodes".
    aside,
    // "(3, 4)", "x=3".
    coordinate,
    plain,
    // "31 steps".
    length,
    // "Part 1: 31", "cost = 31".
    answer
  };

  Figure figure;
  Weight weight = Weight::plain;
  // The part that the printout gives it, or 0.
  int part = 0;
  std::string_view text;
  // The word that gave it its weight.
  std::string_view cue;
};

// The mentions outside the texts in `except`. Timings, and numbers that only name a day or a test, are none.
// Commas group thousands as long as the number stays within `greatest`.
std::vector<Mention> mentionsIn(const Printed& printout, std::span<const std::string_view> except,
                                double greatest);

// The part that a printout names, if it names just one; or 0.
int onlyPartNamedIn(const Printed& printout);

}  // namespace mazelab
