#pragma once

#include "formats/source_text.h"
#include "grid/extent.h"

namespace mazelab {

struct NamedEnds {
  std::optional<Point> start;
  std::optional<Point> goal;
};

// The ends that code beside a matrix names, as in `start = (0, 4)`. The option `xFirst` says how to read
// them.
NamedEnds findNamedEnds(SourceText& source, const Extent& extent);

}  // namespace mazelab
