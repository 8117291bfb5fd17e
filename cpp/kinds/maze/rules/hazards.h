#pragma once

#include "grid/marked_grid.h"

namespace mazelab {

// A maze's hazards over time. Each goes one cell a move along its lane, and from the lane's end back to its
// beginning. A lane is a straight stretch of floor between walls, edges, the start and the goals.
class Hazards {
 public:
  struct Lane {
    // Its northern or western end.
    Place first = 0;
    std::uint32_t length = 0;
  };
  // At time t it is at first + stride × ((offset + t) mod length).
  struct Track {
    Direction direction;
    Place first;
    int stride;
    std::uint32_t length;
    std::uint32_t offset;
  };

  // No search lasts this long, so a longer cycle need not be known.
  static constexpr std::uint32_t longestPeriod = 1U << 30;

  explicit Hazards(const Maze& maze);

  bool empty() const { return tracks_.empty(); }
  std::span<const Track> tracks() const { return tracks_; }
  // The moves after which all are back where they began.
  std::uint32_t period() const { return period_; }
  bool isAt(Place cell, std::uint32_t time) const {
    return isIn(rows_[cell], cell, 1, east, time) ||
           isIn(columns_[cell], cell, maze_->cells.width(), south, time);
  }
  bool everPass(Place cell) const { return rows_[cell].length > 0 || columns_[cell].length > 0; }

 private:
  bool isIn(Lane lane, Place cell, std::uint32_t stride, Direction onward, std::uint32_t time) const {
    if (lane.length == 0) return false;
    const std::uint32_t index = (cell - lane.first) / stride;
    const std::uint32_t moved = time % lane.length;
    const auto setsOut = [&](std::uint32_t from, Direction direction) {
      return (maze_->hazards[lane.first + from % lane.length * stride] >> direction & 1) != 0;
    };
    return setsOut(index + lane.length - moved, onward) || setsOut(index + moved, opposite(onward));
  }
  void addLane(Lane lane, Direction onward, std::vector<Lane>& laneOfCell);

  const Maze* maze_;
  // The lanes of each cell, with no length unless a hazard uses them.
  std::vector<Lane> rows_;
  std::vector<Lane> columns_;
  std::vector<Track> tracks_;
  std::uint32_t period_ = 1;
};

}  // namespace mazelab
