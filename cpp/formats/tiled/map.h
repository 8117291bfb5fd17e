#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// A map of the Tiled editor, as the platform decoded it from JSON or XML. It borrows its texts and tiles.
namespace mazelab::tiled {

// A tile's number among all tilesets, or 0 for none. In a layer, the top four bits say how it is flipped.
using TileNumber = std::uint32_t;
constexpr TileNumber unflipped(TileNumber tile) { return tile & 0x0FFFFFFF; }

// In pixels.
struct Position {
  double x = 0;
  double y = 0;
};

struct Property {
  std::string_view name;
  bool value = false;
};

// What a map's author can say about a layer, a tile or an object.
struct Labels {
  std::string_view name;
  std::string_view className;
  // Only those that are true or false.
  std::vector<Property> properties;
};

struct Object : Labels {
  enum class Shape : std::uint8_t { rectangle, ellipse, polygon, polyline };

  Position origin;
  Position size;
  // Degrees clockwise round the origin.
  double rotation = 0;
  TileNumber tile = 0;
  Shape shape = Shape::rectangle;
  // Of a polygon or a polyline, from the origin.
  std::vector<Position> corners;
};

struct Layer : Labels {
  // The labels of the groups that hold it, the innermost first.
  std::vector<Labels> groups;
  // With those of its groups.
  Position offset;
  // Set in a layer of tiles.
  std::optional<std::span<const TileNumber>> tiles;
  std::vector<Object> objects;
};

struct Tile : Labels {
  TileNumber number = 0;
  bool hasCollisionShape = false;
};

struct Tileset {
  TileNumber firstTile = 0;
  bool isInOtherFile = false;
  // Which point of a tile object is its origin, such as "topleft" or "center".
  std::string_view objectAlignment;
  Position tileOffset;
  // Only those of which something is said.
  std::vector<Tile> tiles;
};

struct Map {
  std::string_view orientation;
  bool isInfinite = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
  Position tileSize;
  // From the bottom up, without the groups.
  std::vector<Layer> layers;
  std::vector<Tileset> tilesets;
};

}  // namespace mazelab::tiled
