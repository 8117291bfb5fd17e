#include "edge/tiled_map.h"

namespace mazelab {
namespace {

std::string_view textOf(const Value& value) {
  const auto* text = value.as<std::string>();
  return text != nullptr ? std::string_view(*text) : "";
}

double numberOf(const Value& value) {
  const auto* number = value.as<double>();
  return number != nullptr && *number >= 0 && *number < 1e9 ? *number : 0;
}

tiled::Labels toLabels(const Value& item) {
  tiled::Labels labels{textOf(item["name"]), textOf(item[item["class"].isNull() ? "type" : "class"])};
  for (const Value& property : item["properties"].items()) {
    if (const bool* value = property["value"].as<bool>())
      labels.properties.push_back({textOf(property["name"]), *value});
  }
  return labels;
}

std::vector<tiled::Layer> toLayers(const Value& group) {
  std::vector<tiled::Layer> layers;
  for (const Value& item : group["layers"].items()) {
    tiled::Layer layer{toLabels(item)};
    if (const auto* tiles = item["data"].as<Value::Integers>()) layer.tiles = *tiles;
    for (const Value& object : item["objects"].items()) {
      layer.objects.push_back({toLabels(object), numberOf(object["x"]), numberOf(object["y"]),
                               numberOf(object["width"]), numberOf(object["height"]),
                               !object["gid"].isNull()});
    }
    layer.layers = toLayers(item);
    layers.push_back(std::move(layer));
  }
  return layers;
}

}  // namespace

tiled::Map toTiledMap(const Value& data) {
  tiled::Map map{textOf(data["orientation"]),
                 data.flag("infinite") == true,
                 numberOf(data["width"]),
                 numberOf(data["height"]),
                 numberOf(data["tilewidth"]),
                 numberOf(data["tileheight"]),
                 toLayers(data)};
  for (const Value& item : data["tilesets"].items()) {
    tiled::Tileset& tileset = map.tilesets.emplace_back();
    tileset.firstTile = numberOf(item["firstgid"]);
    tileset.isInOtherFile = !item["source"].isNull();
    for (const Value& tile : item["tiles"].items())
      tileset.tiles.push_back({toLabels(tile), numberOf(tile["id"])});
  }
  return map;
}

}  // namespace mazelab
