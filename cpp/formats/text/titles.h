#pragma once

#include "formats/source.h"

namespace mazelab {

// Leaves out, and notes, the words above and below a puzzle, and a first line that only gives its size.
void leaveOutTitles(Source& source);

// Leaves out, and notes, the lines above this one.
void leaveOutAbove(Source& source, const Line& first);

}  // namespace mazelab
