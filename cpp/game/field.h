#pragma once

#include "game/map.h"

namespace mazelab::game {

// A flow field: for every place, the cost to the nearest of some goals and the first step that way. It is of
// the map as it was when the field was finished.
class Field {
 public:
  // In `ways()`, at a goal and where there is no way.
  static constexpr std::uint8_t stay = 8;

  // Borrows the map.
  explicit Field(const Map& map) : map_(map) {}
  Field(const Field&) = delete;

  // Goals at which the unit does not fit are left out.
  void find(std::span<const Point> goals, int size = 1);
  // The same in slices: `advance` returns true once the field is finished. After an edit it starts again.
  void begin(std::span<const Point> goals, int size = 1);
  bool advance(Work budget);

  // Infinity where there is no way.
  double costAt(Point place) const;
  // Nothing at a goal, and where there is no way.
  std::optional<Point> next(Point place) const;
  // For each cell, row by row: its cost, and the direction of its first step.
  std::span<const double> costs() const { return {costs_.data(), ways_.size()}; }
  std::span<const std::uint8_t> ways() const { return ways_.cells(); }

 private:
  Job run();
  Job flood(std::vector<State> front);
  State* spreadOneStep(std::span<const State> cells, const Exits& exits, double cost, State* out);

  const Map& map_;
  const Layer* layer_ = nullptr;
  std::vector<Point> goals_;
  Padded<double> costs_;
  ByteGrid ways_;
  Job job_;
  std::uint64_t version_ = 0;
};

}  // namespace mazelab::game
