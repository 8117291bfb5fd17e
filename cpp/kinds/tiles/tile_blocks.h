#pragma once

#include "formats/source_text.h"

namespace mazelab {

// Numbers that stand together in a text, as a matrix or a list, with the words before them.
struct TileBlock {
  bool isNamed(std::string_view names) const;

  std::vector<std::string_view> words;
  // A blank that is written as a sign is 0.
  std::vector<int> tiles;
  std::vector<const char*> places;
  std::vector<std::size_t> rowLengths;
};

// Up to LeetCode's "Output:", and without lone numbers, such as that of "Example 1".
std::vector<TileBlock> tileBlocksIn(const SourceText& source);

}  // namespace mazelab
