#include "formats/maps/tiled.h"

#include "formats/text/ends.h"
#include "formats/text/maze_legend.h"

namespace mazelab {
namespace {

// The top four bits of a tile say how it is flipped.
constexpr std::uint32_t tileBits = 0x0FFFFFFF;
constexpr std::size_t mostTiles = 1 << 20;
constexpr std::size_t mostOffers = 6;

std::string_view textOf(const Value& value) {
  const auto* text = value.as<std::string>();
  return text != nullptr ? std::string_view(*text) : "";
}

double numberOf(const Value& value) {
  const auto* number = value.as<double>();
  return number != nullptr && *number >= 0 && *number < 1e9 ? *number : 0;
}

bool mentions(const Value& name, std::string_view words) {
  const std::string text = lowered(textOf(name));
  while (!words.empty()) {
    if (contains(text, takeUntil(words, ","))) return true;
  }
  return false;
}

constexpr std::string_view wallWords = "colli,solid,wall,block,obstacle";

// What makes this tile or layer a wall: the name of a property or a class. Nothing standard does.
std::string_view wallSignOf(const Value& item) {
  for (const Value& property : item["properties"].items()) {
    const bool* const value = property["value"].as<bool>();
    if (value != nullptr && mentions(property["name"], *value ? wallWords : "walk,passable"))
      return textOf(property["name"]);
  }
  for (const std::string_view field : {"name", "class", "type"}) {
    if (mentions(item[field], wallWords)) return textOf(item[field]);
  }
  return "";
}

class TiledReader {
 public:
  explicit TiledReader(Source& source) : source_(source), map_(source.options["data"]) {}

  Maze read() {
    const std::string_view orientation = textOf(map_["orientation"]);
    if (map_.flag("infinite") == true || isListed(orientation, "hexagonal,staggered")) {
      fail("unsupported",
           {map_.flag("infinite") == true ? "infinite" : orientation, " Tiled maps are not supported"});
    }
    extent_ = Extent(numberOf(map_["width"]), numberOf(map_["height"]));
    gather(map_);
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
  static const Value::Integers& tilesOf(const Value& layer) { return *layer["data"].as<Value::Integers>(); }

  void gather(const Value& group) {
    for (const Value& layer : group["layers"].items()) {
      gather(layer);
      for (const Value& object : layer["objects"].items()) takeEnd(object);
      if (layer["data"].isNull()) continue;
      const auto* tiles = layer["data"].as<Value::Integers>();
      if (tiles == nullptr || tiles->size() != extent_.size()) {
        fail("bad-json",
             {"the layer ", inQuotes(textOf(layer["name"])), " must have ", extent_.size(), " tiles"});
      }
      layers_.push_back(&layer);
    }
  }

  void takeEnd(const Value& object) {
    const auto along = [&](std::string_view axis, std::string_view size, std::string_view tileSize,
                           double half) {
      return static_cast<int>((numberOf(object[axis]) + half * numberOf(object[size])) /
                              std::max(numberOf(map_[tileSize]), 1.0));
    };
    // An object that is a tile stands on its bottom edge.
    const Point point{along("x", "width", "tilewidth", 0.5),
                      along("y", "height", "tileheight", object["gid"].isNull() ? 0.5 : -0.5)};
    if (!extent_.contains(point) || textOf(map_["orientation"]) == "isometric" ||
        source_.options.text("ends") == "none")
      return;
    if (!maze_.start && mentions(object["name"], "start,spawn,player")) maze_.start = point;
    if (isListed(textOf(object["name"]), "goal,end,exit,finish")) maze_.goals.push_back(point);
  }

  void addWallTile(double tile) {
    if (tile >= mostTiles) fail("too-large", {"tile ", tile, " is over the limit of 1,048,575"});
    const auto index = static_cast<std::size_t>(tile);
    if (index >= isWallTile_.size()) isWallTile_.resize(index + 1);
    isWallTile_[index] = 1;
  }

  // Of the wall tiles, or else of all tiles other than `floor`.
  void build(const Value& layer, std::uint32_t floor = 0) {
    const std::uint32_t* const tiles = tilesOf(layer).data();
    for (State state = 0, size = extent_.size(); state < size; ++state) {
      const std::uint32_t tile = tiles[state] & tileBits;
      if (isWallTile_.empty() ? tile != floor : tile < isWallTile_.size() && isWallTile_[tile] != 0)
        maze_.cells[state] = Maze::wall;
    }
  }

  void findWalls() {
    const std::optional<std::string_view> asked = source_.options.text("layer");
    const std::string given = wallOption(source_);
    for (std::string_view rest = given; !rest.empty();) {
      const int tile = wholeNumber(trimmed(takeUntil(rest, ","))).value_or(-1);
      if (tile < 0) fail("bad-option", {"wall must list tile numbers, not ", inQuotes(given)});
      addWallTile(tile);
    }
    std::string_view sign;
    for (const Value& tileset : map_["tilesets"].items()) {
      if (!tileset["source"].isNull()) hasOutsideTileset_ = true;
      for (const Value& tile : tileset["tiles"].items()) {
        if (asked || !given.empty() || wallSignOf(tile).empty()) continue;
        sign = wallSignOf(tile);
        addWallTile(numberOf(tileset["firstgid"]) + numberOf(tile["id"]));
      }
    }
    for (const Value* layer : layers_) {
      const std::string_view name = textOf((*layer)["name"]);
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
    const Value::Integers& tiles = tilesOf(*chosen_);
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
                            ", so all tiles of layer ", inQuotes(textOf((*chosen_)["name"])),
                            floor != 0 ? concat({" but number ", floor}) : "", " are walls"});
  }

  static Value::Integers firstTilesOf(const Value& layer) {
    Value::Integers distinct;
    for (const std::uint32_t tile : tilesOf(layer)) {
      if (distinct.size() == mostOffers) break;
      if (std::ranges::find(distinct, tile & tileBits) == distinct.end()) distinct.push_back(tile & tileBits);
    }
    return distinct;
  }

  void offerOthers() {
    for (const Value* layer : std::span(layers_).first(std::min(layers_.size(), mostOffers))) {
      const std::string_view name = textOf((*layer)["name"]);
      if (layers_.size() > 1 && (layer != chosen_ || !isWallTile_.empty()))
        source_.reading.offer({"Walls from layer ", inQuotes(name)}, "layer", name);
    }
    if (layers_.size() > 1) return;
    const Value::Integers tiles = firstTilesOf(*chosen_);
    for (const std::uint32_t tile : tiles) {
      if (tiles.size() < mostOffers && tiles.size() > 1)
        source_.reading.offer({"Read tile ", tile, " as wall"}, "wall", tile);
    }
  }

  Source& source_;
  const Value& map_;
  Extent extent_;
  Maze maze_;
  std::vector<const Value*> layers_;
  const Value* chosen_ = nullptr;
  Value::Bytes isWallTile_;
  bool hasOutsideTileset_ = false;
};

}  // namespace

bool isTiled(const Source& source) { return !source.options["data"]["layers"].isNull(); }

Maze readTiled(Source& source) { return TiledReader(source).read(); }

}  // namespace mazelab
