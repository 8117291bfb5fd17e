#include "kinds/hill/slopes_kernel.h"

namespace mazelab {

Slopes::Slopes(const Hill& hill)
    : exits(exitsWhere(hill.cells,
                       [](std::uint8_t here, std::uint8_t next) { return Hill::canStep(here, next); })),
      entries(exitsWhere(hill.cells,
                         [](std::uint8_t here, std::uint8_t next) { return Hill::canStep(next, here); })) {}

Result::Part Slopes::climb(Place start, const Flood& fromGoals) const {
  std::uint32_t depth = fromGoals.depthOf(start);
  if (depth == Flood::unreached) return {};
  Result::Part part{static_cast<double>(depth), std::vector<Place>(depth + 1)};
  Place here = start;
  const int width = exits.width();
  for (Place& place : part.path) {
    place = here;
    const unsigned open = exits[here];
    --depth;
    const auto leadsOn = [&](Direction direction, int stride) {
      return (open >> direction & 1) != 0 && fromGoals.depthOf(here + stride) == depth;
    };
    here += leadsOn(north, -width) ? -width : leadsOn(east, 1) ? 1 : leadsOn(south, width) ? width : -1;
  }
  return part;
}

}  // namespace mazelab
