#pragma once

#include "base/job.h"
#include "game/effort.h"
#include "game/layer.h"
#include "game/path.h"
#include "search/frontier.h"

namespace mazelab::game {

// The search of an unprepared map of equal costs: jump points, pruned (Harabor and Grastien, 2014). A path
// sweeps along a diagonal, or north or south under moves 4, and then scans along a row of bits. Only the ends
// of scans are queued; the cells at which they leave a sweep are not.
class JumpSearch {
 public:
  void begin(const Layer& layer, Point from, Point to);
  bool isRunning() const { return isRunning_; }
  // Expands a few jump points, and returns the work that that took.
  Work advance();

  // As if each cell cost 1, or noCost.
  Cost cost() const { return cost_; }
  Effort effort() const { return effort_; }
  void write(Path& path);

 private:
  template <Moves>
  class Expansion;

  struct Node {
    Cost cost;
    Point cell;
    // From the parent to here.
    Leg leg;
    std::uint32_t parent;
    bool isExpanded;
  };

  void reach(Point cell, Cost cost, std::uint32_t parent, Leg leg);

  const Layer* layer_ = nullptr;
  Point goal_;
  std::vector<Node> nodes_;
  // For each cell, its node's index plus `firstSlot_`. That only grows, so a new search clears nothing.
  std::vector<std::uint32_t> slots_;
  std::uint32_t firstSlot_ = 1;
  Frontier frontier_;
  std::uint32_t goalNode_ = 0;
  std::vector<Leg> legs_;
  bool isRunning_ = false;
  Cost cost_ = noCost;
  Effort effort_;
};

}  // namespace mazelab::game
