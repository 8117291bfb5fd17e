#pragma once

#include <string_view>
#include <vector>

#include "base/error.h"

namespace mazelab {

// A code or a word as the user gave it, with its place if it came from a text.
struct TextAt {
  std::string_view text;
  TextPlace place;
};

// For texts that come from a board, and so have no place. It borrows them.
inline std::vector<TextAt> textsAt(const std::vector<std::string>& texts) {
  std::vector<TextAt> items(texts.size());
  for (std::size_t index = 0; index < texts.size(); ++index) items[index].text = texts[index];
  return items;
}

}  // namespace mazelab
