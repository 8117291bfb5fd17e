#pragma once

#include <algorithm>
#include <utility>

#include "kinds/rat/flood.h"

namespace mazelab::rat {

// The cells that can be reached from the exit, numbered from it, as a graph that floods without branching:
// the trainer floods it hundreds of times a game.
class Corridors {
 public:
  static constexpr int exit = 0;

  explicit Corridors(const RatMaze& maze) {
    Flood flood(maze.cells);
    flood.fill(cellsOf(maze), maze.exit);
    size_ = static_cast<int>(flood.reached().size());
    numbers_ = Grid<int>(maze.cells, size_);
    for (int cell = 0; const Point point : flood.reached()) numbers_[point] = cell++;
    for (const Point point : flood.reached()) {
      auto& beside = neighbours_.emplace_back();
      for (Direction side = 0; side < straightDirections; ++side)
        beside[side] = numberOf(point + compass[side]);
    }
    order_.resize(size_ + 1);
    from_.resize(size_ + 1);
    steps_.resize(size_ + 1);
  }

  // Every wall has the number `size()`.
  int size() const { return size_; }
  int numberOf(Point point) const { return numbers_.valueOr(point, size_); }
  const std::array<int, straightDirections>& neighbours(int cell) const { return neighbours_[cell]; }

  // Returns the cells reached, nearest first. `closed` has a 1 for each cell to keep out of, and for the
  // wall.
  std::span<const int> flood(int source, std::vector<int> closed) {
    int count = 1;
    order_[0] = from_[0] = source;
    steps_[source] = -1;
    closed[source] = 1;
    for (int head = 0; head < count; ++head) {
      const int cell = order_[head];
      steps_[cell] = steps_[from_[head]] + 1;
      for (const int next : neighbours_[cell]) {
        order_[count] = next;
        from_[count] = cell;
        count += 1 - std::exchange(closed[next], 1);
      }
    }
    return std::span(order_).first(count);
  }
  // These are of the last flood.
  const std::vector<int>& steps() const { return steps_; }
  int cameFrom(int placeInOrder) const { return from_[placeInOrder]; }

  // For each cell, whether it is on no loop.
  std::vector<bool> deadEnds() const {
    std::vector<bool> dead(size_ + 1);
    dead[size_] = true;
    const auto alive = [&](int cell) { return !dead[cell]; };
    for (int first = 0; first < size_; ++first) {
      for (int cell = first; alive(cell) && std::ranges::count_if(neighbours_[cell], alive) <= 1;) {
        dead[cell] = true;
        const auto* onward = std::ranges::find_if(neighbours_[cell], alive);
        if (onward != neighbours_[cell].end()) cell = *onward;
      }
    }
    return dead;
  }

 private:
  int size_;
  Grid<int> numbers_;
  std::vector<std::array<int, straightDirections>> neighbours_;
  std::vector<int> order_;
  std::vector<int> from_;
  std::vector<int> steps_;
};

}  // namespace mazelab::rat
