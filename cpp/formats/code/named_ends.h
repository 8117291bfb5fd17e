#pragma once

#include "formats/source_text.h"
#include "grid/extent.h"

// Ends that are given by their coordinates beside a grid: `start = (0, 4)`, or bare pairs after it.
namespace mazelab {

struct NamedEnds {
  std::optional<Point> start;
  std::optional<Point> goal;
};

// Moves such lines, and those that give an end's cost, from the end of the source's lines to its footnotes.
void setFootnotesApart(SourceText& source);

// `afterGrid` is the code that follows the grid's last row. The option `xFirst` says how to read a pair.
NamedEnds findNamedEnds(SourceText& source, const Extent& extent, std::string_view afterGrid);

// A mark hides its cell's cost, which then follows the drawing as "cost at (2, 0): 9".
inline constexpr std::string_view costFootnote = "cost at ";

}  // namespace mazelab
