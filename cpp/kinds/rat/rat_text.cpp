#include "kinds/rat/rat_text.h"

#include "formats/text/legend.h"
#include "kinds/rat/rat_puzzle.h"

namespace mazelab {

std::unique_ptr<Puzzle> ratPuzzleOf(Maze maze, const ReadOptions& options) {
  std::vector<Point> cheese;
  for (State state = 0; state < maze.cells.size(); ++state) {
    if (maze.cells[state] == Legend::cheese) {
      cheese.push_back(maze.cells.pointOf(state));
    } else if (maze.cells[state] > Maze::floor || !maze.sides.empty()) {
      fail("not-applicable", {"a rat's maze has whole cells of wall and floor, without costs or thin walls"});
    }
  }
  auto puzzle = std::make_unique<RatPuzzle>(std::move(maze), std::move(cheese));
  Value ends;
  if (options.from) ends.set("from", toValue(*options.from));
  if (options.to) ends.set("to", toValue(*options.to));
  puzzle->maze(ends);
  return puzzle;
}

std::string writeRat(const Puzzle& puzzle) {
  const auto& rat = static_cast<const RatPuzzle&>(puzzle);
  MarkedGrid grid = rat.grid();
  for (const Point piece : rat.cheese()) grid.cells[piece] = Maze::floor + 1;
  return writeCharacterGrid(grid, "#.C");
}

}  // namespace mazelab
