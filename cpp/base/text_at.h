#pragma once

#include <string_view>

#include "base/error.h"

namespace mazelab {

// A code or a word as the user gave it, with its place if it came from a text.
struct TextAt {
  std::string_view text;
  TextPlace place;
};

}  // namespace mazelab
