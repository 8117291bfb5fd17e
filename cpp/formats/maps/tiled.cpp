#include "formats/maps/tiled.h"

#include "formats/text/ends.h"

namespace mazelab {
namespace {

// The top four bits of a tile say how it is flipped.
constexpr std::uint32_t tileBits = 0x0FFFFFFF;
constexpr std::size_t mostTiles = 1 << 20;
constexpr std::size_t mostOffers = 6;

bool mentions(std::string_view name, std::string_view words) {
  const std::string text = lowered(name);
  while (!words.empty()) {
    if (contains(text, takeUntil(words, ","))) return true;
  }
  return false;
}

constexpr std::string_view wallWords = "colli,solid,wall,block,obstacle";

// What makes this tile or layer a wall: the name of a property or a class. Nothing standard does.
std::string_view wallSignOf(const tiled::Labels& item) {
  for (const auto& [name, value] : item.properties) {
    if (mentions(name, value ? wallWords : "walk,passable")) return name;
  }
  for (const std::string_view label : {item.name, item.className}) {
    if (mentions(label, wallWords)) return label;
  }
  return "";
}

class TiledReader {
 public:
  TiledReader(const tiled::Map& map, ReadContext& source) : source_(source), map_(map) {}

  Maze read() {
    const std::string_view orientation = map_.orientation;
    if (map_.isInfinite || isListed(orientation, "hexagonal,staggered")) {
      fail("unsupported", {map_.isInfinite ? "infinite" : orientation, " Tiled maps are not supported"});
    }
    extent_ = Extent(map_.width, map_.height);
    gather(map_.layers);
    if (layers_.empty()) fail("bad-json", {"this Tiled map has no layer of tiles"});
    maze_.cells = ByteGrid(extent_, Maze::floor);
    source_.reading.format = "tiled";
    findWalls();
    if (maze_.start || !maze_.goals.empty()) source_.reading.assume({"took the ends from the map's objects"});
    takeOpenings(source_, maze_, openingsOf(maze_));
    offerOthers();
    return std::move(maze_);
  }

 private:
  static std::span<const std::uint32_t> tilesOf(const tiled::Layer& layer) { return *layer.tiles; }

  void gather(std::span<const tiled::Layer> group) {
    for (const tiled::Layer& layer : group) {
      gather(layer.layers);
      for (const tiled::Object& object : layer.objects) takeEnd(object);
      if (!layer.tiles) continue;
      if (layer.tiles->size() != extent_.size()) {
        fail("bad-json", {"the layer ", inQuotes(layer.name), " must have ", extent_.size(), " tiles"});
      }
      layers_.push_back(&layer);
    }
  }

  void takeEnd(const tiled::Object& object) {
    // An object that is a tile stands on its bottom edge.
    const Point point{static_cast<int>((object.x + object.width / 2) / std::max(map_.tileWidth, 1.0)),
                      static_cast<int>((object.y + object.height / (object.isTile ? -2 : 2)) /
                                       std::max(map_.tileHeight, 1.0))};
    if (!extent_.contains(point) || map_.orientation == "isometric" || source_.options.ends == "none") return;
    if (!maze_.start && mentions(object.name, "start,spawn,player")) maze_.start = point;
    if (isListed(object.name, "goal,end,exit,finish")) maze_.goals.push_back(point);
  }

  void addWallTile(double tile) {
    if (tile >= mostTiles) fail("too-large", {"tile ", tile, " is over the limit of 1,048,575"});
    const auto index = static_cast<std::size_t>(tile);
    if (index >= isWallTile_.size()) isWallTile_.resize(index + 1);
    isWallTile_[index] = 1;
  }

  // Of the wall tiles, or else of all tiles other than `floor`.
  void build(const tiled::Layer& layer, std::uint32_t floor = 0) {
    const std::uint32_t* const tiles = tilesOf(layer).data();
    for (State state = 0, size = extent_.size(); state < size; ++state) {
      const std::uint32_t tile = tiles[state] & tileBits;
      if (isWallTile_.empty() ? tile != floor : tile < isWallTile_.size() && isWallTile_[tile] != 0)
        maze_.cells[state] = Maze::wall;
    }
  }

  void findWalls() {
    const std::optional<std::string_view> asked = source_.options.layer;
    const std::string given = source_.options.wall.value_or("");
    for (std::string_view rest = given; !rest.empty();) {
      const int tile = wholeNumber(trimmed(takeUntil(rest, ","))).value_or(-1);
      if (tile < 0) fail("bad-option", {"wall must list tile numbers, not ", inQuotes(given)});
      addWallTile(tile);
    }
    std::string_view sign;
    for (const tiled::Tileset& tileset : map_.tilesets) {
      if (tileset.isInOtherFile) hasOutsideTileset_ = true;
      for (const tiled::Tile& tile : tileset.tiles) {
        if (asked || !given.empty() || wallSignOf(tile).empty()) continue;
        sign = wallSignOf(tile);
        addWallTile(tileset.firstTile + tile.id);
      }
    }
    for (const tiled::Layer* layer : layers_) {
      const std::string_view name = layer->name;
      if (asked ? name != *asked : isWallTile_.empty() && wallSignOf(*layer).empty()) continue;
      build(*layer);
      chosen_ = layer;
      if (isWallTile_.empty()) source_.reading.assume({"the tiles of layer ", inQuotes(name), " are walls"});
    }
    if (asked && chosen_ == nullptr) fail("bad-option", {"this map has no layer ", inQuotes(*asked)});
    if (!isWallTile_.empty()) {
      source_.reading.assume({"tiles ", sign.empty() ? "numbered " : "with ",
                              inQuotes(sign.empty() ? given : sign), " are walls"});
    } else if (chosen_ == nullptr) {
      guessWalls();
    }
  }

  // The top layer's floor is its empty cells, or else its commonest tile that is not the frame.
  void guessWalls() {
    chosen_ = layers_.back();
    std::uint32_t floor = 0;
    std::size_t most = 0;
    const auto tiles = tilesOf(*chosen_);
    for (const std::uint32_t tile : firstTilesOf(*chosen_)) {
      ByteGrid others(extent_);
      for (State state = 0; state < tiles.size(); ++state)
        others[state] = (tiles[state] & tileBits) != tile ? 1 : 0;
      const std::size_t count = isFramed(others) ? 1 : 2 + std::ranges::count(others.cells(), 0);
      if (count > most) floor = tile;
      most = std::max(most, count);
    }
    if (std::ranges::find(tiles, 0U) != tiles.end()) floor = 0;
    build(*chosen_, floor);
    source_.reading.assume({"nothing here says what a wall is",
                            hasOutsideTileset_ ? " (the tileset is another file)" : "",
                            ", so all tiles of layer ", inQuotes(chosen_->name),
                            floor != 0 ? concat({" but number ", floor}) : "", " are walls"});
  }

  static std::vector<std::uint32_t> firstTilesOf(const tiled::Layer& layer) {
    std::vector<std::uint32_t> distinct;
    for (const std::uint32_t tile : tilesOf(layer)) {
      if (distinct.size() == mostOffers) break;
      if (std::ranges::find(distinct, tile & tileBits) == distinct.end()) distinct.push_back(tile & tileBits);
    }
    return distinct;
  }

  void offerOthers() {
    for (const tiled::Layer* layer : std::span(layers_).first(std::min(layers_.size(), mostOffers))) {
      const std::string_view name = layer->name;
      if (layers_.size() > 1 && (layer != chosen_ || !isWallTile_.empty()))
        source_.reading.offer({"Walls from layer ", inQuotes(name)}).layer = name;
    }
    if (layers_.size() > 1) return;
    const std::vector<std::uint32_t> tiles = firstTilesOf(*chosen_);
    for (const std::uint32_t tile : tiles) {
      if (tiles.size() < mostOffers && tiles.size() > 1)
        source_.reading.offer({"Read tile ", tile, " as wall"}).wall = concat({tile});
    }
  }

  ReadContext& source_;
  const tiled::Map& map_;
  Extent extent_;
  Maze maze_;
  std::vector<const tiled::Layer*> layers_;
  const tiled::Layer* chosen_ = nullptr;
  std::vector<std::uint8_t> isWallTile_;
  bool hasOutsideTileset_ = false;
};

}  // namespace

Maze readTiled(const tiled::Map& map, ReadContext& context) { return TiledReader(map, context).read(); }

}  // namespace mazelab
