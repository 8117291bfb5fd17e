#include "kinds/maze/open_ground.h"

#include <algorithm>

#include "grid/generate/digging.h"
#include "grid/generate/noise.h"

namespace mazelab::generate {
namespace {

ByteGrid speckled(Recipe& recipe, double shareOfWalls) {
  ByteGrid cells(recipe.extent);
  for (State cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = recipe.random.chance(shareOfWalls) ? Maze::wall : Maze::floor;
  }
  return cells;
}

// Each cell becomes what most of the nine around it are, and the rim becomes wall.
ByteGrid smoothed(const ByteGrid& cells) {
  ByteGrid next(static_cast<const Extent&>(cells), Maze::wall);
  const int width = cells.width();
  const std::uint8_t* open = cells.cells().data();
  const auto column = [&](int cell) { return open[cell - width] + open[cell] + open[cell + width]; };
  for (int y = 1; y < cells.height() - 1; ++y) {
    for (int cell = y * width + 1; cell < (y + 1) * width - 1; ++cell) {
      if (column(cell - 1) + column(cell) + column(cell + 1) >= 5) next[cell] = Maze::floor;
    }
  }
  return next;
}

MarkedGrid joined(ByteGrid cells, Join join) {
  MarkedGrid grid = withEnds(std::move(cells));
  tunnel(grid, join);
  return grid;
}

}  // namespace

MarkedGrid caves(Recipe& recipe) {
  ByteGrid cells = speckled(recipe, 0.46);
  for (int round = 0; round < 4; ++round) cells = smoothed(cells);
  return joined(std::move(cells), Join::everything);
}

MarkedGrid scatter(Recipe& recipe) { return joined(speckled(recipe, 0.28), Join::goal); }

MarkedGrid terrain(Recipe& recipe) {
  ByteGrid cells(recipe.extent);
  const Noise noise(recipe.random, std::clamp((cells.width() + cells.height()) / 12.0, 6.0, 256.0));
  cells.forEachPoint([&](Point point) {
    const int cost = std::max(1, static_cast<int>(4.3 + 10 * noise.at(point)));
    cells[point] = cost > Maze::greatestCost ? Maze::wall : cost;
  });
  return joined(std::move(cells), Join::goal);
}

}  // namespace mazelab::generate
