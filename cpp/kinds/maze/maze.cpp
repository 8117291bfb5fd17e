#include "kinds/maze/maze.h"

#include <utility>

#include "formats/text/drawn_maze.h"
#include "kinds/maze/rules/items.h"
#include "kinds/maze/rules/layered_text.h"
#include "model/grid_board.h"

namespace mazelab {
namespace {

struct MazeBoard : GridBoard {
  void forEachField(FieldVisitor visit) {
    GridBoard::forEachField(visit);
    visit("sides", &sides);
    visit("items", &items);
    visit("hazards", &hazards);
    visit("costs", &costs);
  }

  Layer sides;
  Layer items;
  Layer hazards;
  std::optional<std::vector<double>> costs;
};

}  // namespace

MazePuzzle::MazePuzzle(Maze maze) : maze_(std::move(maze)) {
  tidyLayers(maze_);
  dearCells_ = countAbove(maze_.cells.cells(), Maze::floor);
}

std::unique_ptr<Puzzle> MazePuzzle::build(FieldVisitor fill) {
  MazeBoard board;
  board.forEachField(fill);
  return std::make_unique<MazePuzzle>(Maze{board.takeGrid(Maze::greatestCost), board.take(board.sides),
                                           board.take(board.items), board.take(board.hazards),
                                           board.costs.value_or(std::vector<double>())});
}

void MazePuzzle::describe(FieldVisitor visit) const {
  MazeBoard{GridBoard(maze_), GridBoard::layerOf(maze_.sides), GridBoard::layerOf(maze_.items),
            GridBoard::layerOf(maze_.hazards),
            maze_.costs.empty() ? std::nullopt : std::optional(maze_.costs)}
      .forEachField(visit);
}

std::string MazePuzzle::text() const {
  return maze_.hasLayers() ? writeLayeredMaze(maze_) : writeDrawnMaze(maze_);
}

void MazePuzzle::edit(std::span<const Change> changes) {
  requireSound(changes, maze_, Maze::greatestCost);
  std::vector<Edit> edits;
  for (const auto [point, value] : changes) {
    const std::uint8_t before = std::exchange(maze_.cells[point], value);
    const bool hadOwnCost =
        !maze_.costs.empty() && std::exchange(maze_.costs[maze_.cells.stateOf(point)], 0) != 0;
    if (before != value || hadOwnCost) edits.push_back({point, before});
    dearCells_ += static_cast<int>(value > Maze::floor) - static_cast<int>(before > Maze::floor);
  }
  if (edits.empty()) return;
  lastEdits_ = std::move(edits);
  ++revision_;
  tidyLayers(maze_);
}

}  // namespace mazelab
