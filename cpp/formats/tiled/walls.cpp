#include "formats/tiled/walls.h"

#include "formats/text/ends.h"
#include "formats/text/text.h"
#include "formats/tiled/meanings.h"
#include "formats/tiled/objects.h"

namespace mazelab::tiled {
namespace {

constexpr TileNumber mostTiles = 1 << 20;
constexpr std::size_t mostOffers = 6;
constexpr std::size_t mostStepsForObjects = std::size_t{1} << 27;

bool isSaidToBeOpen(Passage passage) { return passage == Passage::lets || passage == Passage::marksFloor; }

bool isCalled(const Layer& layer, std::string_view name) {
  return layer.name == name || std::ranges::find(layer.groups, name, &Labels::name) != layer.groups.end();
}

std::vector<TileNumber> firstTilesOf(const Layer& layer) {
  std::vector<TileNumber> distinct;
  for (const TileNumber tile : *layer.tiles) {
    if (distinct.size() == mostOffers) break;
    if (std::ranges::find(distinct, unflipped(tile)) == distinct.end()) distinct.push_back(unflipped(tile));
  }
  return distinct;
}

// A layer's empty cells, or else its commonest tile that is not the frame.
TileNumber guessFloorOf(const Layer& layer, Extent extent) {
  const std::span<const TileNumber> tiles = *layer.tiles;
  if (std::ranges::find(tiles, 0U) != tiles.end()) return 0;
  TileNumber floor = 0;
  std::size_t most = 0;
  for (const TileNumber tile : firstTilesOf(layer)) {
    ByteGrid others(extent);
    for (State state = 0; state < tiles.size(); ++state)
      others[state] = unflipped(tiles[state]) != tile ? 1 : 0;
    const std::size_t count = isFramed(others) ? 1 : 2 + std::ranges::count(others.cells(), 0);
    if (count > most) floor = tile;
    most = std::max(most, count);
  }
  return floor;
}

class WallFinder {
 public:
  WallFinder(const Map& map, Extent extent, ReadContext& context)
      : map_(map), options_(context.options), reading_(context.reading), cells_(extent, Maze::floor) {}

  ByteGrid find() {
    if (options_.wall) {
      takeGivenTiles(*options_.wall);
    } else if (options_.layer) {
      for (const Layer& layer : map_.layers) {
        if (isCalled(layer, *options_.layer)) takeLayer(layer);
      }
    } else {
      takeWhatTheMapSays();
    }
    offerOthers();
    return std::move(cells_);
  }

 private:
  Passage passageOf(TileNumber tile) const {
    return unflipped(tile) < passages_.size() ? passages_[unflipped(tile)] : Passage::unsaid;
  }

  void setPassage(TileNumber tile, Passage passage) {
    if (tile >= mostTiles) fail("too-large", {"tile ", tile, " is over the limit of 1,048,575"});
    if (tile >= passages_.size()) passages_.resize(tile + 1);
    passages_[tile] = passage;
  }

  template <class IsWall>
  void buildTiles(const Layer& layer, IsWall isWall) {
    for (State state = 0; layer.tiles && state < cells_.size(); ++state) {
      if (isWall(unflipped((*layer.tiles)[state]))) cells_[state] = Maze::wall;
    }
  }

  void buildObjects(const Layer& layer, FunctionRef<bool(const Object&)> isWall) {
    for (const Object& object : layer.objects) {
      if (likenessToStart(object) > 1 || likenessToGoal(object) > 0 || !isWall(object)) continue;
      steps_ +=
          Footprint(map_, layer, object).forEachCell(cells_, [&](Point cell) { cells_[cell] = Maze::wall; });
      if (steps_ > mostStepsForObjects)
        fail("too-large", {"this map's objects cover over 134,217,728 cells in all"});
    }
  }

  void takeGivenTiles(std::string_view given) {
    for (std::string_view rest = given; !rest.empty();) {
      const int tile = wholeNumber(trimmed(takeUntil(rest, ","))).value_or(-1);
      if (tile < 0) fail("bad-option", {"wall must list tile numbers, not ", inQuotes(given)});
      setPassage(tile, Passage::blocks);
    }
    for (const Layer& layer : map_.layers) {
      if (options_.layer && !isCalled(layer, *options_.layer)) continue;
      buildTiles(layer, [&](TileNumber tile) { return passageOf(tile) == Passage::blocks; });
    }
    reading_.assume({"tiles numbered ", inQuotes(given), " are walls"});
  }

  // All of the layer, but for what says of itself that it is no wall.
  void takeLayer(const Layer& layer) {
    buildTiles(layer, [&](TileNumber tile) { return tile != 0 && !isSaidToBeOpen(passageOf(tile)); });
    buildObjects(layer, [](const Object& object) { return !isSaidToBeOpen(verdictOn(object).passage); });
    reading_.assume(
        {"the ", layer.tiles ? "tiles" : "objects", " of layer ", inQuotes(layer.name), " are walls"});
    taken_.push_back(&layer);
  }

  // Tells whether any tile or object that is placed says that it is a wall.
  bool takeWallTilesAndObjects() {
    std::vector<const Tile*> described;
    for (const Tileset& tileset : map_.tilesets) {
      for (const Tile& tile : tileset.tiles) {
        const Passage said = verdictOn(tile).passage;
        setPassage(tile.number, said == Passage::unsaid && tile.hasCollisionShape ? Passage::blocks : said);
        described.push_back(&tile);
      }
    }
    TileNumber example = 0;
    const auto isWallTile = [&](TileNumber tile) {
      if (passageOf(tile) == Passage::blocks) example = unflipped(tile);
      return passageOf(tile) == Passage::blocks;
    };
    std::string_view objectLabel;
    for (const Layer& layer : map_.layers) {
      if (verdictOnLayer(layer).passage == Passage::lets) continue;
      buildTiles(layer, isWallTile);
      buildObjects(layer, [&](const Object& object) {
        const auto [passage, label] = verdictOn(object);
        if (passage == Passage::blocks) objectLabel = label;
        return passage == Passage::blocks || (passage == Passage::unsaid && isWallTile(object.tile));
      });
    }
    if (example != 0) {
      const auto [passage, label] = verdictOn(**std::ranges::find(described, example, &Tile::number));
      reading_.assume(
          {"tiles with ", passage == Passage::blocks ? inQuotes(label) : "a collision shape", " are walls"});
    }
    if (!objectLabel.empty()) reading_.assume({"objects with ", inQuotes(objectLabel), " are walls"});
    return example != 0 || !objectLabel.empty();
  }

  // Layers such as "Walkable" show the floor, and all that none of them covers is wall.
  bool takeFloorLayers() {
    ByteGrid floor(static_cast<const Extent&>(cells_), Maze::wall);
    const Layer* example = nullptr;
    for (const Layer& layer : map_.layers) {
      if (!layer.tiles || verdictOnLayer(layer).passage != Passage::marksFloor) continue;
      for (State state = 0; state < floor.size(); ++state) floor[state] |= (*layer.tiles)[state] != 0 ? 1 : 0;
      example = &layer;
    }
    if (example == nullptr) return false;
    for (State state = 0; state < floor.size(); ++state) cells_[state] &= floor[state];
    reading_.assume({"all but the tiles of layer ", inQuotes(example->name), " is wall"});
    return true;
  }

  void takeWhatTheMapSays() {
    const bool hasWallTiles = takeWallTilesAndObjects();
    for (const Layer& layer : map_.layers) {
      if (verdictOnLayer(layer).passage == Passage::blocks && (layer.tiles || !layer.objects.empty()))
        takeLayer(layer);
    }
    if (!takeFloorLayers() && !hasWallTiles && taken_.empty()) guessFromTopLayer();
  }

  void guessFromTopLayer() {
    const Layer* top = nullptr;
    for (const Layer& layer : map_.layers) {
      if (layer.tiles && verdictOnLayer(layer).passage == Passage::unsaid) top = &layer;
    }
    if (top == nullptr) return reading_.assume({"nothing here is a wall"});
    const TileNumber floor = guessFloorOf(*top, cells_);
    buildTiles(*top, [&](TileNumber tile) { return tile != floor && passageOf(tile) == Passage::unsaid; });
    const bool lacksTileset = std::ranges::any_of(map_.tilesets, &Tileset::isInOtherFile);
    reading_.assume({"nothing here says what a wall is", lacksTileset ? " (the tileset is another file)" : "",
                     ", so all tiles of layer ", inQuotes(top->name),
                     floor != 0 ? concat({" but number ", floor}) : "", " are walls"});
    taken_.push_back(top);
  }

  void offerOthers() {
    std::vector<const Layer*> layers;
    for (const Layer& layer : map_.layers) {
      if (layer.tiles && layers.size() < mostOffers) layers.push_back(&layer);
    }
    for (const Layer* layer : layers) {
      if (layers.size() > 1 && taken_ != std::vector{layer})
        reading_.offer({"Walls from layer ", inQuotes(layer->name)}).layer = layer->name;
    }
    if (layers.size() != 1) return;
    const std::vector<TileNumber> tiles = firstTilesOf(*layers[0]);
    if (tiles.size() == 1 || tiles.size() == mostOffers) return;
    for (const TileNumber tile : tiles)
      reading_.offer({"Read tile ", tile, " as wall"}).wall = concat({tile});
  }

  const Map& map_;
  const ReadOptions& options_;
  Reading& reading_;
  ByteGrid cells_;
  // By the tile's number.
  std::vector<Passage> passages_;
  std::vector<const Layer*> taken_;
  std::size_t steps_ = 0;
};

}  // namespace

ByteGrid findWalls(const Map& map, Extent extent, ReadContext& context) {
  const std::optional<std::string>& asked = context.options.layer;
  if (asked && std::ranges::none_of(map.layers, [&](const Layer& layer) { return isCalled(layer, *asked); }))
    fail("bad-option", {"this map has no layer ", inQuotes(*asked)});
  return WallFinder(map, extent, context).find();
}

}  // namespace mazelab::tiled
