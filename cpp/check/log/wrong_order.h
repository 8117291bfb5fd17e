#pragma once

#include "check/log/finding.h"

namespace mazelab {

// The first take, up to `lastTake`, that passed over a cheaper entry. That alone is no mistake, as A* does it
// and a search may come back to a state: ask only where a cheaper way was lost.
std::optional<Finding> takeOutOfTurn(const Replay& replay, std::uint32_t lastTake);

}  // namespace mazelab
