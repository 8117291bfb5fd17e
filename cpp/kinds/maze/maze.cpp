#include "kinds/maze/maze.h"

#include <utility>

#include "formats/text/drawn_maze.h"
#include "kinds/maze/keys_text.h"
#include "model/grid_board.h"

namespace mazelab {
namespace {

struct MazeBoard : GridBoard {
  void forEachField(FieldVisitor visit) {
    GridBoard::forEachField(visit);
    visit("sides", &sides);
    visit("items", &items);
  }

  Layer sides;
  Layer items;
};

}  // namespace

MazePuzzle::MazePuzzle(Maze maze) : maze_(std::move(maze)) {
  dearCells_ = countAbove(maze_.cells.cells(), Maze::floor);
  tidyItems(maze_);
}

std::unique_ptr<Puzzle> MazePuzzle::build(FieldVisitor fill) {
  MazeBoard board;
  board.forEachField(fill);
  return std::make_unique<MazePuzzle>(
      Maze{board.takeGrid(Maze::greatestCost), board.take(board.sides), board.take(board.items)});
}

void MazePuzzle::describe(FieldVisitor visit) const {
  MazeBoard{GridBoard(maze_), GridBoard::layerOf(maze_.sides), GridBoard::layerOf(maze_.items)}.forEachField(
      visit);
}

std::string MazePuzzle::text() const {
  return maze_.items.empty() ? writeDrawnMaze(maze_) : writeKeysAndDoors(maze_);
}

void MazePuzzle::edit(std::span<const Change> changes) {
  requireSound(changes, maze_, Maze::greatestCost);
  std::vector<Edit> edits;
  for (const auto [point, value] : changes) {
    const std::uint8_t before = std::exchange(maze_.cells[point], value);
    if (before != value) edits.push_back({point, before});
    dearCells_ += static_cast<int>(value > Maze::floor) - static_cast<int>(before > Maze::floor);
  }
  if (edits.empty()) return;
  lastEdits_ = std::move(edits);
  ++revision_;
  tidyItems(maze_);
}

}  // namespace mazelab
