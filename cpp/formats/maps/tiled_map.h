#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// A map of the Tiled editor, as the platform decoded it from JSON or XML. It borrows its texts and tiles.
namespace mazelab::tiled {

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
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  bool isTile = false;
};

struct Layer : Labels {
  std::optional<std::span<const std::uint32_t>> tiles;
  std::vector<Object> objects;
  std::vector<Layer> layers;
};

struct Tile : Labels {
  double id = 0;
};

struct Tileset {
  double firstTile = 0;
  bool isInOtherFile = false;
  std::vector<Tile> tiles;
};

struct Map {
  std::string_view orientation;
  bool isInfinite = false;
  double width = 0;
  double height = 0;
  double tileWidth = 0;
  double tileHeight = 0;
  std::vector<Layer> layers;
  std::vector<Tileset> tilesets;
};

}  // namespace mazelab::tiled
