#pragma once

#include "kinds/graph/graph.h"

namespace mazelab {

// A dictionary of neighbours lists a two-way edge at both its ends. This makes one edge of each such pair, if
// all edges pair up and every node keeps the order of its neighbours, on which a search's order depends.
void joinOppositeEdges(Graph& graph);

}  // namespace mazelab
