#pragma once

#include "check/log/replay.h"

namespace mazelab {

// How much a replay looks like a search of its puzzle, mistakes and all: 0 where it does not, and at most
// about 5.
double fitOf(const Replay& replay);

// The reading under which a search fits best, if it fits under any.
std::optional<PlaceReading> bestReadingOf(const RecordedSearch& search, Course& course);

}  // namespace mazelab
