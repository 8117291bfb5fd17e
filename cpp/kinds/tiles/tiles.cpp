#include "kinds/tiles/tiles.h"

#include <cmath>

namespace mazelab {
namespace {

struct TilesBoard {
  void forEachField(FieldVisitor visit) {
    visit("width", &width);
    visit("height", &height);
    visit("tiles", &tiles);
    visit("target", &target);
  }

  int width = 0;
  int height = 0;
  std::vector<double> tiles;
  std::vector<double> target;
};

Position checkedPosition(const std::vector<double>& numbers, std::size_t cells, std::string_view name) {
  std::vector<int> tiles(numbers.size());
  std::ranges::transform(numbers, tiles.begin(), [](double number) {
    return number >= 0 && number < Tray::mostCells && number == std::floor(number) ? static_cast<int>(number)
                                                                                   : -1;
  });
  if (tiles.size() != cells || firstStrayTile(tiles) != cells)
    fail("bad-board", {"a board's ", name, " must have each number from 0 to ", cells - 1, " once"});
  return positionOf(tiles);
}

std::string writeRows(const Tray& tray, Position position) {
  std::string rows;
  for (int cell = 0; cell < tray.cells(); ++cell)
    rows += concat({cell == 0 ? "[[" : cell % tray.width == 0 ? "],[" : ",", tileAt(position, cell)});
  return rows + "]]";
}

}  // namespace

void requireTraySize(std::size_t width, std::size_t height, TextPlace place) {
  const bool isSmall = std::min(width, height) < 2;
  if (isSmall || std::max(width, height) > Tray::longestSide)
    fail(isSmall ? "too-small" : "too-large",
         {"sliding tiles go from 2×2 to 4×4, and this is ", width, "×", height}, place);
}

std::size_t firstStrayTile(std::span<const int> tiles) {
  std::vector<bool> isTaken(tiles.size());
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    if (tiles[index] < 0 || tiles[index] >= std::ssize(tiles) || isTaken[tiles[index]]) return index;
    isTaken[tiles[index]] = true;
  }
  return tiles.size();
}

std::unique_ptr<Puzzle> TilesPuzzle::build(FieldVisitor fill) {
  TilesBoard board;
  board.forEachField(fill);
  requireTraySize(board.width, board.height);
  const int cells = board.width * board.height;
  const Position target =
      board.target.empty() ? orderedPosition(cells) : checkedPosition(board.target, cells, "target");
  return std::make_unique<TilesPuzzle>(Tray(board.width, board.height, target),
                                       checkedPosition(board.tiles, cells, "tiles"));
}

void TilesPuzzle::describe(FieldVisitor visit) const {
  const std::vector<int> tiles = tray.tilesIn(start);
  const std::vector<int> target = tray.tilesIn(tray.target);
  TilesBoard{tray.width, tray.height, {tiles.begin(), tiles.end()}, {target.begin(), target.end()}}
      .forEachField(visit);
}

std::string TilesPuzzle::text() const {
  return concat({"tiles = ", writeRows(tray, start), "\ntarget = ", writeRows(tray, tray.target), "\n"});
}

}  // namespace mazelab
