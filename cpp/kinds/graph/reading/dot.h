#pragma once

#include "base/text_at.h"
#include "formats/reading.h"
#include "kinds/graph/graph.h"

namespace mazelab {

// A graph in Graphviz's DOT language, as a library has parsed it. Subgraphs and chains are flattened, and
// each statement has the defaults that hold for it among its attributes, where the last of a name counts.
struct DotGraph {
  struct Attribute {
    std::string_view name;
    TextAt value;
  };
  struct Statement {
    // None for the graph's own attributes, one for a node and two for an edge.
    std::vector<TextAt> nodes;
    std::vector<Attribute> attributes;
  };

  bool isDirected = false;
  std::vector<Statement> statements;
};

Graph readDot(const DotGraph& dot, ReadContext& context);

}  // namespace mazelab
