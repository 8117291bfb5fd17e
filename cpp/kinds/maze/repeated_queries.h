#pragma once

#include "grid/moves.h"
#include "kinds/maze/maze.h"
#include "mazelab/result.h"

namespace mazelab {

// Answers queries between two cells of a plain maze with the kernels of mazelab/game.h. Those need a copy of
// the maze, and may choose another of equal paths, so the first few queries are left to the textbook search.
class RepeatedQueries {
 public:
  // Borrows the puzzle. Null in a build that does without these kernels.
  static std::unique_ptr<RepeatedQueries> make(const MazePuzzle& puzzle, Moves moves);

  virtual ~RepeatedQueries() = default;

  virtual void prepare() = 0;
  // Returns false if it leaves this one to the textbook search.
  virtual bool answer(Place start, Place goal, bool wantsPath, Result& result) = 0;
};

}  // namespace mazelab
