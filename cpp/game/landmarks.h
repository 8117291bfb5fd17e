#pragma once

#include <algorithm>

#include "base/job.h"
#include "game/layer.h"

namespace mazelab::game {

// What prepares a map with costs: for each cell, its height on 32 slopes. No step falls by more than it
// costs, so no way costs less than the most that it falls on any slope. Half the slopes run down to a
// landmark, and half down from it. They stay true when a cost rises or a door closes, and when that is
// undone.
class Landmarks {
 public:
  static constexpr int count = 16;
  static constexpr std::uint16_t top = 0xFFFF;

  // One line of the cache.
  struct alignas(64) Heights {
    // In units.
    int fallTo(const Heights& other) const {
      std::uint16_t most = 0;
      for (int slope = 0; slope < 2 * count; ++slope) {
        most = std::max<std::uint16_t>(most, std::max(on[slope], other.on[slope]) - other.on[slope]);
      }
      return most;
    }

    std::array<std::uint16_t, 2 * count> on;
  };
  // The units of a straight and a diagonal step into a cell, rounded down.
  using Steps = std::array<std::uint16_t, 2>;

  // Borrows the layer.
  explicit Landmarks(const Layer& layer) : layer_(layer) {}

  Job build();
  // After these places have changed.
  Job repair(std::vector<Point> places);
  bool isWorn() const { return false; }
  // False for a map so large that its heights would take more than 256 MB.
  bool isUsable() const { return layer_.extent().size() <= 2048 * 2048; }

  const Heights& heightsOf(State cell) const { return heights_[cell]; }
  // The cost that a unit stands for.
  double unit() const { return unit_; }

 private:
  Steps stepsInto(State cell) const;
  Job setUnit(double unit);
  template <bool towards>
  Job measure(std::span<const State> landmarks, Padded<std::int32_t>& distances) const;
  double cheapestStep() const { return std::max(1.0, layer_.terrain().cheapest() / unit_); }

  const Layer& layer_;
  // Costs are counted in parts of this one.
  double baseCost_ = 1;
  double unit_ = 1;
  Padded<Steps> steps_;
  Padded<Heights> heights_;
};

}  // namespace mazelab::game
