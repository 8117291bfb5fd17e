#pragma once

#include <memory>

#include "grid/prepared_map.h"

namespace mazelab {

// Decides when a map is worth preparing under one move rule: once its searches have cost as much as preparing
// would, so that neither few queries nor many pay more than about twice what foresight would have. It counts
// work and not time, so the same calls give the same paths on every machine.
class Preparation {
 public:
  // Null until prepared, and for a map with more corners than a hierarchy or the memory can hold.
  PreparedMap* map() const { return map_.get(); }

  void noteSearch(const Extent& extent, std::uint64_t expanded);
  void prepareIfDue(const Extent& extent, const BitRows& open, Moves moves, bool atOnce);

 private:
  std::unique_ptr<PreparedMap> map_;
  // In expansions of a jump point search.
  std::uint64_t work_ = 0;
  std::size_t corners_ = 0;
};

}  // namespace mazelab
