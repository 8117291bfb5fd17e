#include "kinds/rat/rat_run.h"

#include <algorithm>

#include "grid/generate/digging.h"
#include "grid/generate/perfect_mazes.h"
#include "kinds/rat/flood.h"

namespace mazelab::generate {

RatMaze ratRun(Recipe& recipe) {
  // Few enough that the best score is exact, and quick to find.
  constexpr std::size_t mostCheese = 10;
  constexpr std::size_t cellsForEachPiece = 50;
  constexpr double leastBraid = 0.25;
  // In steps from the start. Any farther, and the walk from a piece to the exit could cost more than it
  // earns.
  constexpr int farthest = 800;

  ByteGrid cells = backtracker(recipe).cells;
  recipe.braid = leastBraid + (1 - leastBraid) * recipe.braid;
  braid(cells, recipe);
  if (std::min(cells.width(), cells.height()) < 3) cells = ByteGrid(recipe.extent, Maze::floor);

  const std::size_t open = std::ranges::count(cells.cells(), Maze::floor);
  const std::size_t pieces = std::clamp<std::size_t>(open / cellsForEachPiece, 1, mostCheese);
  std::vector<Point> places;
  Grid<rat::Cell> ground(recipe.extent, rat::Cell::wall);
  for (State cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell] != Maze::wall) ground[cell] = rat::Cell::open;
  }
  rat::Flood near(recipe.extent);
  while (places.size() < pieces + 2) {
    const Point place = cells.pointOf(recipe.random.below(cells.size()));
    if (cells[place] == Maze::wall || std::ranges::find(places, place) != places.end()) continue;
    if (places.empty()) near.fill(ground, place, farthest);
    if (near.distanceTo(place) <= farthest) places.push_back(place);
  }
  return {std::move(cells), places[0], places[1], {places.begin() + 2, places.end()}};
}

}  // namespace mazelab::generate
