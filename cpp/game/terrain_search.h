#pragma once

#include "game/effort.h"
#include "game/landmarks.h"
#include "game/path.h"
#include "search/frontier.h"

namespace mazelab::game {

// The search of a map whose costs differ: A* from both ends, with landmarks if the map is prepared. Each side
// ranks a cell by half the difference of the estimates to the two ends, so that the two agree, and they may
// stop once their priorities add up to the best way (Goldberg and Harrelson, 2005).
class TerrainSearch {
 public:
  // `landmarks` may be null.
  void begin(const Layer& layer, const Landmarks* landmarks, Point from, Point to);
  bool isRunning() const { return isRunning_; }
  // Expands a few cells, and returns the work that that took.
  Work advance();

  // Infinity where there is no way.
  double cost() const { return best_; }
  Effort effort() const { return effort_; }
  void write(Path& path);

 private:
  // Side 0 searches from the start, and 1 from the goal.
  struct Side {
    Point end;
    State endCell = 0;
    Frontier frontier;
    int queued = 0;
    double lastPriority = 0;
  };
  // Added to an arrival.
  static constexpr std::uint8_t expandedFlag = 8;

  std::array<double, 2> estimatesAt(State cell, Point place) const;
  void reach(int side, State cell, Point place, double cost, Direction arrival);
  template <int directions>
  bool expandNext(int side);

  const Layer* layer_ = nullptr;
  const Landmarks* landmarks_ = nullptr;
  const std::uint8_t* exits_ = nullptr;
  std::array<int, 8> strides_{};
  double cheapest_ = 1;
  double savedByDiagonal_ = 0;
  double prioritiesPerCost_ = 1;
  std::array<Side, 2> sides_;
  // For each cell and side: the cost, which is infinity but for the cells in `reached_`, and the direction in
  // which the search came.
  Padded<std::array<double, 2>> costs_;
  std::vector<std::array<std::uint8_t, 2>> arrivals_;
  std::vector<State> reached_;
  double best_ = noWay;
  State meeting_ = 0;
  std::vector<Direction> steps_;
  bool isRunning_ = false;
  Effort effort_;
};

}  // namespace mazelab::game
