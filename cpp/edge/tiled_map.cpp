#include "edge/tiled_map.h"

#include <cmath>

#include "base/concat.h"
#include "formats/text/text.h"

// The fields are those of Tiled's JSON, from before version 1.2 as well as after.
namespace mazelab {
namespace {

using namespace tiled;

std::string_view textOf(const Value& value) {
  const auto* text = value.as<std::string>();
  return text != nullptr ? std::string_view(*text) : "";
}

double numberOf(const Value& value) {
  const auto* number = value.as<double>();
  return number != nullptr && std::abs(*number) < 4294967296.0 ? *number : 0;
}

TileNumber tileNumberOf(const Value& value) {
  return static_cast<TileNumber>(std::max(numberOf(value), 0.0));
}

Position positionIn(const Value& item, std::string_view x = "x", std::string_view y = "y") {
  return {numberOf(item[x]), numberOf(item[y])};
}

std::span<const Value::Field> fieldsOf(const Value& value) {
  const auto* record = value.as<Value::Record>();
  return record != nullptr ? std::span(*record) : std::span<const Value::Field>();
}

// Before properties had types, and often since, true is written as text or as 1.
void addProperty(Labels& labels, std::string_view name, const Value& value) {
  const std::string text =
      value.as<double>() != nullptr ? concat({*value.as<double>()}) : std::string(textOf(value));
  if (const bool* flag = value.as<bool>()) {
    labels.properties.push_back({name, *flag});
  } else if (isListed(text, "true,yes,1,false,no,0")) {
    labels.properties.push_back({name, isListed(text, "true,yes,1")});
  }
}

Labels toLabels(const Value& item, std::string_view classField) {
  Labels labels{textOf(item["name"]), textOf(item[classField])};
  if (labels.className.empty()) labels.className = textOf(item["class"]);
  for (const Value& property : item["properties"].items())
    addProperty(labels, textOf(property["name"]), property["value"]);
  for (const auto& [name, value] : fieldsOf(item["properties"])) addProperty(labels, name, value);
  return labels;
}

Object toObject(const Value& item) {
  Object object{toLabels(item, "type"), positionIn(item), positionIn(item, "width", "height"),
                numberOf(item["rotation"]), tileNumberOf(item["gid"])};
  if (const bool* isEllipse = item["ellipse"].as<bool>(); isEllipse != nullptr && *isEllipse)
    object.shape = Object::Shape::ellipse;
  for (const Object::Shape shape : {Object::Shape::polygon, Object::Shape::polyline}) {
    for (const Value& corner : item[shape == Object::Shape::polygon ? "polygon" : "polyline"].items()) {
      object.shape = shape;
      object.corners.push_back(positionIn(corner));
    }
  }
  return object;
}

void addLayers(const Value& items, const Layer& group, std::vector<Layer>& layers) {
  for (const Value& item : items.items()) {
    const Position offset = positionIn(item, "offsetx", "offsety");
    Layer layer{
        toLabels(item, "class"), group.groups, {group.offset.x + offset.x, group.offset.y + offset.y}};
    if (!item["layers"].isNull()) {
      layer.groups.insert(layer.groups.begin(), toLabels(item, "class"));
      addLayers(item["layers"], layer, layers);
      continue;
    }
    if (const auto* tiles = item["data"].as<Value::Integers>()) layer.tiles = *tiles;
    for (const Value& object : item["objects"].items()) layer.objects.push_back(toObject(object));
    layers.push_back(std::move(layer));
  }
}

Tileset toTileset(const Value& item) {
  Tileset tileset{tileNumberOf(item["firstgid"]), !item["source"].isNull(), textOf(item["objectalignment"]),
                  positionIn(item["tileoffset"])};
  const auto addTile = [&](TileNumber id, const Value& tile) -> Tile& {
    return tileset.tiles.emplace_back(Tile{toLabels(tile, "type"), tileset.firstTile + id,
                                           !tile["objectgroup"]["objects"].items().empty()});
  };
  for (const Value& tile : item["tiles"].items()) addTile(tileNumberOf(tile["id"]), tile);
  // Older files key the tiles by their ids, and keep their properties apart.
  const auto idOf = [](std::string_view key) { return std::max(wholeNumber(key).value_or(0), 0); };
  for (const auto& [id, tile] : fieldsOf(item["tiles"])) {
    if (item["tileproperties"][id].isNull()) addTile(idOf(id), tile);
  }
  for (const auto& [id, properties] : fieldsOf(item["tileproperties"])) {
    Tile& tile = addTile(idOf(id), item["tiles"][id]);
    for (const auto& [name, value] : fieldsOf(properties)) addProperty(tile, name, value);
  }
  return tileset;
}

}  // namespace

Map toTiledMap(const Value& data) {
  Map map{textOf(data["orientation"]), data.flag("infinite") == true, tileNumberOf(data["width"]),
          tileNumberOf(data["height"]), positionIn(data, "tilewidth", "tileheight")};
  addLayers(data["layers"], Layer(), map.layers);
  for (const Value& tileset : data["tilesets"].items()) map.tilesets.push_back(toTileset(tileset));
  return map;
}

}  // namespace mazelab
