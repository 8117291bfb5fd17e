#include "grid/preparation.h"

namespace mazelab {

void Preparation::noteSearch(const Extent& extent, std::uint64_t expanded) {
  // Even a search that expands little scans rows, and is asked the slow way.
  work_ += expanded + 16 + (extent.width() + extent.height()) / 64;
}

void Preparation::prepareIfDue(const Extent& extent, const BitRows& open, Moves moves, bool atOnce) {
  const auto isDue = [&] {
    return corners_ <= mostVertices && (atOnce || work_ >= 256 + extent.size() / 64 + 12 * corners_);
  };
  if (map_ != nullptr || !isDue()) return;
  try {
    // The corners are counted only when the cells alone would be repaid.
    Corners corners(extent, open, moves);
    corners_ = corners.cells().size();
    if (isDue()) map_ = std::make_unique<PreparedMap>(extent, std::move(corners));
  } catch (const std::bad_alloc&) {
    // Queries can do without.
    corners_ = mostVertices + 1;
  }
}

}  // namespace mazelab
