#pragma once

#include <optional>

#include "cases/family.h"

namespace mazelab::cases {

// The user's own input, as their program reads it and in the puzzle's own text form.
struct Sample {
  std::string input;
  std::string puzzle;
};

// A program may lean on what its user's input is like, so test puzzles are made alike.
struct Likeness {
  Family family;
  // Turns the family's notation into the sample's. Empty where that cannot be written.
  std::function<std::string(std::string_view)> restyle = [](std::string_view text) {
    return std::string(text);
  };
  // The sample in the family's notation, if it can be put so.
  std::string sample;
  // What was taken over from the sample, in words.
  std::vector<std::string> assumed;
};

Likeness likenessOf(Family family, const std::optional<Sample>& sample);

}  // namespace mazelab::cases
