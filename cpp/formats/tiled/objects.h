#pragma once

#include "base/function_ref.h"
#include "formats/tiled/map.h"
#include "grid/extent.h"

namespace mazelab::tiled {

// Where an object lies among a map's cells.
class Footprint {
 public:
  Footprint(const Map& map, const Layer& layer, const Object& object);

  // The cell under its middle, which may be off the map.
  Point middle() const;
  // Visits the cells whose middles it covers, and for a shape thinner than a cell those that it runs through.
  // Returns how many steps that took.
  std::size_t forEachCell(const Extent& extent, FunctionRef<void(Point)> visit) const;

 private:
  std::size_t fill(const Extent& extent, FunctionRef<void(Point)> visit) const;

  // In cells.
  std::vector<Position> outline_;
  // What is drawn of it in any case: a polyline itself, or the long axis of a thin shape.
  std::vector<Position> spine_;
  bool isClosed_;
};

}  // namespace mazelab::tiled
