#pragma once

#include <cstdlib>

#include "kinds/rat/rules.h"

namespace mazelab::rat {

// The steps between two cells if no wall were in the way.
inline int blocksBetween(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// What a rat has learnt from its own actions and observations. It does not know where in the maze it began,
// so its map is twice as wide and as high as the maze, and a margin more, with the start in the middle.
class Knowledge {
 public:
  static constexpr int maxCells = 1 << 20;

  explicit Knowledge(const Briefing& briefing);

  // `action` is what led to the observation: nothing at the start.
  void learn(std::optional<Action> action, const Observation& observation);

  const Briefing& briefing() const { return briefing_; }
  const Rules& rules() const { return briefing_.rules; }
  const Grid<Cell>& cells() const { return cells_; }
  // Seen, and no wall.
  bool isOpen(Point point) const { return cells_[point] != Cell::wall && cells_[point] != Cell::unknown; }
  bool visited(Point point) const { return visited_[point] != 0; }
  Point start() const { return {briefing_.width + 1, briefing_.height + 1}; }
  Point position() const { return position_; }
  std::optional<Point> exit() const { return exit_; }
  bool carrying() const { return carrying_; }
  // Pieces that were seen and still lie there, in the order seen.
  const std::vector<Point>& cheese() const { return cheese_; }
  int unseenCheese() const { return briefing_.cheese - cheeseSeen_; }
  // The corners of the smallest box around the open cells seen.
  Point least() const { return least_; }
  Point most() const { return most_; }
  int openCells() const { return openCells_; }
  // How many more actions are certain to be allowed. Under the contest's limit this grows with each cell
  // seen.
  int actionsLeft() const { return rules().limitFor(plainCells_) - actionsTaken_; }

 private:
  void see(Point point, Cell type);

  Briefing briefing_;
  Grid<Cell> cells_;
  ByteGrid visited_;
  Point position_;
  Point least_;
  Point most_;
  std::optional<Point> exit_;
  std::vector<Point> cheese_;
  bool carrying_ = false;
  int cheeseSeen_ = 0;
  int openCells_ = 0;
  int plainCells_ = 0;
  int actionsTaken_ = 0;
};

}  // namespace mazelab::rat
