#pragma once

#include "kinds/rat/forager/chart.h"

namespace mazelab::rat {

// What may lie past a frontier, in the unseen cells nearest to it.
struct Prospect {
  static constexpr int depths = 8;

  // The open cells to expect within each number of steps, and in all that was looked at.
  std::array<float, depths> within{};
  float room = 0;
  // How far the look went: the narrower the room, the farther.
  int depth = 0;
  // Known walls close the room on every side.
  bool enclosed = false;
  // From within the room: how far the unknown stretches on average, and the share of sides known walls close.
  float vista = 0;
  float hemmedIn = 0;
  // The other frontiers that open onto the room: how many, and the nearest.
  int links = 0;
  int linkDepth = 0;
  Point link;

  float beyond(int steps) const { return steps < 0 ? room : room - within[std::min(steps, depths - 1)]; }
};

class Prospector {
 public:
  explicit Prospector(const Chart& chart) : chart_(chart), looked_(chart.known().cells()) {}

  Prospect lookPast(Point frontier);

 private:
  struct Spot {
    Point point;
    int depth;
    float reach;  // how freely the way here can be walked, from 0 to 1
  };

  void lookAround(Point from, Prospect& prospect) const;

  const Chart& chart_;
  Grid<int> looked_;
  int look_ = 0;
  std::vector<Spot> spots_;
};

}  // namespace mazelab::rat
