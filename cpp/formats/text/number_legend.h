#pragma once

#include "formats/code/named_ends.h"
#include "formats/text/legend.h"

namespace mazelab {

// Gives meanings to a grid of numbers, whose marks have been claimed. Libraries disagree on whether 0 or 1 is
// the wall, and on what greater numbers are.
void claimNumbers(Source& source, const ByteGrid& symbols, const NamedEnds& named, Legend& legend);

}  // namespace mazelab
