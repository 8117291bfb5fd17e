#pragma once

#include "formats/code/named_ends.h"
#include "formats/text/legend.h"

namespace mazelab {

// Works out what the symbols of a maze mean, and says so in the reading. The options `wall`, `numbers` and
// `ends` overrule it.
Legend mazeLegendOf(Source& source, const ByteGrid& symbols, const NamedEnds& named);

}  // namespace mazelab
