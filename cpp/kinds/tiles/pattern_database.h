#pragma once

#include <memory>

#include "kinds/tiles/tray.h"

namespace mazelab {

// Additive pattern databases (Korf and Felner, 2002). The tiles are parted into groups, and each group has a
// table of the fewest slides of its own tiles that bring them home. A slide moves one tile, so the groups'
// numbers add up to an admissible estimate. Tiles are known here by their homes, so one set of tables serves
// every target that has its blank in the same cell.
struct PatternDatabase {
  struct Group {
    // Of its tiles' cells in a packed list of all tiles' cells, four bits each.
    int shift = 0;
    std::uint32_t mask = 0;
    std::vector<std::uint8_t> slides = {0};
  };

  // Builds the tables, unless the latest call did so for a like tray. Those of 4×4 take 32 MB, and are kept.
  static std::shared_ptr<const PatternDatabase> of(const Tray& tray);
  explicit PatternDatabase(const Tray& tray);

  int slidesFor(std::uint64_t cells) const {
    int slides = 0;
    for (const Group& group : groups) slides += group.slides[cells >> group.shift & group.mask];
    return slides;
  }

  std::array<Group, 3> groups;
  // Where in that packed list the tile with this home is.
  std::array<int, Tray::mostCells> shiftOfHome{};
};

}  // namespace mazelab
