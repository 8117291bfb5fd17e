#pragma once

#include "kinds/graph/graph.h"

namespace mazelab {

// Each node's rank by name. Case is ignored, and numbers go by their value, so that n2 comes before n10.
std::vector<std::uint32_t> alphabeticalRanks(const NodeNames& names);

}  // namespace mazelab
