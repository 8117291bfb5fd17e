#pragma once

#include "formats/source_text.h"

namespace mazelab {

// Leaves out, and notes, the words above and below a puzzle, and a first line that only gives its size.
void leaveOutTitles(SourceText& source);

// Leaves out, and notes, the lines above this one.
void leaveOutAbove(SourceText& source, const Line& first);

}  // namespace mazelab
