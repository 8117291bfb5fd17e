#include "formats/tiled/reader.h"

#include "formats/text/ends.h"
#include "formats/tiled/meanings.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/walls.h"

namespace mazelab::tiled {
namespace {

Extent checkedExtentOf(const Map& map) {
  if (map.isInfinite || isListed(map.orientation, "hexagonal,staggered")) {
    fail("unsupported", {map.isInfinite ? "infinite" : map.orientation, " Tiled maps are not supported"});
  }
  const Extent extent(map.width, map.height);
  if (map.layers.empty()) fail("bad-json", {"this Tiled map has no layer of tiles"});
  for (const Layer& layer : map.layers) {
    if (layer.tiles && layer.tiles->size() != extent.size())
      fail("bad-json", {"the layer ", inQuotes(layer.name), " must have ", extent.size(), " tiles"});
  }
  return extent;
}

// An object without a class of its own has its tile's.
Labels labelsOf(const Object& object, const Map& map) {
  Labels labels{object.name, object.className};
  if (object.tile == 0 || !labels.className.empty()) return labels;
  for (const Tileset& tileset : map.tilesets) {
    const auto tile = std::ranges::find(tileset.tiles, unflipped(object.tile), &Tile::number);
    if (tile != tileset.tiles.end()) labels.className = tile->className;
  }
  return labels;
}

// The cells of the objects that are most like an end.
std::vector<Point> likeliestCells(const Map& map, const Extent& extent, int (*likenessOf)(const Labels&)) {
  std::vector<Point> cells;
  int best = 1;
  for (const Layer& layer : map.layers) {
    for (const Object& object : layer.objects) {
      const int likeness = likenessOf(labelsOf(object, map));
      if (likeness < best) continue;
      const Point cell = Footprint(map, layer, object).middle();
      if (!extent.contains(cell)) continue;
      if (likeness > best) cells.clear();
      best = likeness;
      cells.push_back(cell);
    }
  }
  return cells;
}

void takeEnds(const Map& map, Maze& maze, Reading& reading) {
  const std::vector<Point> starts = likeliestCells(map, maze.cells, likenessToStart);
  if (!starts.empty()) maze.start = starts[0];
  maze.goals = likeliestCells(map, maze.cells, likenessToGoal);
  if (!maze.start && maze.goals.empty()) return;
  reading.assume({"took the ends from the map's objects"});
  if (maze.start) openEnd(maze, *maze.start, reading);
  for (const Point goal : maze.goals) openEnd(maze, goal, reading);
}

}  // namespace

Maze readMaze(const Map& map, ReadContext& context) {
  context.reading.format = "tiled";
  Maze maze{{findWalls(map, checkedExtentOf(map), context)}};
  if (context.options.ends != "none") takeEnds(map, maze, context.reading);
  takeOpenings(context, maze, openingsOf(maze));
  return maze;
}

}  // namespace mazelab::tiled
