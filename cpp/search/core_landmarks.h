#pragma once

#include <algorithm>

#include "search/core_table.h"
#include "search/heap.h"

namespace mazelab {

// The distances from one place to each of some landmarks, in whole units and rounded down at every step. A
// place is at least as far from another as it is farther from any landmark. That holds as long as no step
// costs less than the distances fall along it, so a step that gets dearer needs no repair.
struct alignas(64) Bearings {
  static constexpr int landmarks = 16;
  // Stands for all greater distances, and for no way.
  static constexpr std::int32_t far = (1 << 30) - 1;

  static constexpr Bearings allAt(std::int32_t distance) {
    Bearings bearings{};
    bearings.to.fill(distance);
    return bearings;
  }

  std::int32_t mostBeyond(const Bearings& other) const {
    std::int32_t most = 0;
    for (int index = 0; index < landmarks; ++index) most = std::max(most, to[index] - other.to[index]);
    return most;
  }

  std::array<std::int32_t, landmarks> to;
};

// The core of a graph whose contraction stalled: the uncontracted vertices, crossed by A* with landmarks.
class CoreLandmarks {
 public:
  class Scratch {
    friend CoreLandmarks;

    struct Label {
      Cost cost = noCost;
      Cost toGoal = beyondAnyPath;
      Cost estimate = 0;
      State before = noState;
    };

    std::vector<Label> labels_;
    std::vector<State> reached_;
    Heap queue_;
  };

  // Borrows the graph.
  explicit CoreLandmarks(const Contraction& graph);

  State first() const { return first_; }
  Job build();
  // After the hops of these vertices have changed.
  Job repair(std::span<const State> changed);
  // Leaves the crossing's cost and vertices as they are unless there is one that costs less than `bound`.
  void cross(const Gates& gates, Cost bound, Scratch& scratch, Crossing& crossing) const;

 private:
  Job spread(int landmark, Heap queue);

  const Contraction& graph_;
  State first_;
  std::vector<Bearings> bearings_;
};

}  // namespace mazelab
