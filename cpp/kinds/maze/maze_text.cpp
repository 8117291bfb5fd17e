#include "kinds/maze/maze_text.h"

#include <cstring>

#include "formats/text/drawn_maze.h"
#include "formats/text/legend.h"
#include "kinds/rat/rat_text.h"

namespace mazelab {

std::unique_ptr<Puzzle> mazeOrRatOf(Maze maze, const ReadOptions& options) {
  const bool hasCheese = std::memchr(maze.cells.cells().data(), Legend::cheese, maze.cells.size()) != nullptr;
  if (hasCheese || options.kind == "rat") return ratPuzzleOf(std::move(maze), options);
  return std::make_unique<MazePuzzle>(std::move(maze));
}

std::unique_ptr<Puzzle> readMaze(Source& source) {
  return mazeOrRatOf(readDrawnMaze(source), source.options);
}

std::string writeMaze(const Puzzle& puzzle) {
  return writeDrawnMaze(static_cast<const MazePuzzle&>(puzzle).grid());
}

}  // namespace mazelab
