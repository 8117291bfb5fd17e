#pragma once

#include "formats/source.h"
#include "grid/marked_grid.h"

// A grid of heights from a to z, as in Advent of Code 2022 day 12.
namespace mazelab {

inline constexpr std::string_view heightLetters = "abcdefghijklmnopqrstuvwxyz";

bool looksLikeHeights(Source& source);
// Heights count from 0. Marked cells are 0 too.
MarkedGrid readHeights(Source& source);

}  // namespace mazelab
