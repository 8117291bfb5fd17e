#pragma once

#include "kinds/maze/maze.h"
#include "kinds/rat/rat_maze.h"

namespace mazelab {

// A plain maze with cheese in it. Its answer is the best run; its routes are the plain maze's.
class RatPuzzle final : public GridPuzzle {
 public:
  // The start or the exit may be missing, as on a board that is being drawn.
  RatPuzzle(MarkedGrid grid, std::vector<Point> cheese);
  explicit RatPuzzle(const RatMaze& maze) : RatPuzzle({maze.cells, maze.start, {maze.exit}}, maze.cheese) {}
  static std::unique_ptr<Puzzle> fromBoard(const Value& board);

  std::string_view kind() const override { return "rat"; }
  const MarkedGrid& grid() const override { return plain_.grid(); }
  Value board() const override;
  bool isWall(Point point) const override { return plain_.isWall(point); }
  Route route(const Value& options) override { return plain_.route(options); }
  Solution solve(const Value& options, Observer* observer) override;

  const std::vector<Point>& cheese() const { return cheese_; }
  // Refuses a board without one start and one exit. The options `from` and `to` move them.
  RatMaze maze(const Value& options = {}) const;

 private:
  MazePuzzle plain_;
  std::vector<Point> cheese_;
};

// The maze of a rat puzzle, or of a plain maze taken as one without cheese.
RatMaze ratMazeOf(const Puzzle& puzzle);

}  // namespace mazelab
