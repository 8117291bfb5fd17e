#pragma once

#include "formats/code/named_ends.h"
#include "formats/text/legend.h"

namespace mazelab {

// Works out what the symbols of a maze mean, and says so in the reading. The options `wall`, `numbers` and
// `ends` overrule it.
Legend mazeLegendOf(Source& source, const ByteGrid& symbols, const NamedEnds& named);

// The same for a grid of numbers, whose marks have been claimed.
void claimNumbers(Source& source, const ByteGrid& symbols, const NamedEnds& named, Legend& legend);

// The option `wall`, which may be a number.
std::string wallOption(const Source& source);

}  // namespace mazelab
