#pragma once

#include "kinds/maze/maze.h"
#include "kinds/rat/rat_maze.h"
#include "mazelab/request.h"

namespace mazelab {

extern const Kind ratKind;

// A plain maze with cheese in it. It is a game, whose answer is the best run; its solver walks the plain
// maze.
class RatPuzzle final : public Puzzle {
 public:
  // The start or the exit may be missing, as on a board that is being drawn.
  RatPuzzle(MarkedGrid grid, std::vector<Point> cheese);
  explicit RatPuzzle(const RatMaze& maze) : RatPuzzle({maze.cells, maze.start, {maze.exit}}, maze.cheese) {}
  // Also takes a plain maze's board, as one without cheese.
  static std::unique_ptr<RatPuzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return ratKind; }
  const MarkedGrid* grid() const override { return plain_.grid(); }
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;

  // Refuses a board without one start and one exit. The request's `from` and `to` move them.
  RatMaze maze(const Request& ends = {}) const;

 private:
  MazePuzzle plain_;
  std::vector<Point> cheese_;
};

}  // namespace mazelab
