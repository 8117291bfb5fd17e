#include "edge/reading.h"

#include "edge/options.h"
#include "edge/tiled_map.h"

namespace mazelab {
namespace {

Pixels toPixels(const Value& data) {
  const auto* rgba = data["rgba"].as<Value::Bytes>();
  return {
      {data.integer("width", 1, mostPixels).value_or(0), data.integer("height", 1, mostPixels).value_or(0)},
      rgba != nullptr ? std::span(*rgba) : std::span<const std::uint8_t>()};
}

ContestMaze toContestMaze(const Value& data) {
  const auto side = [&](std::string_view name) {
    return data["dimensions"].integer(name, 0, 1 << 30).value_or(0);
  };
  ContestMaze maze{Extent(side("horizontal"), side("vertical"))};
  for (const Value& cell : data["cells"].items()) {
    const auto x = cell["coordinates"].integer("x", 0, maze.extent.width() - 1);
    const auto y = cell["coordinates"].integer("y", 0, maze.extent.height() - 1);
    const auto type = cell.choice<ContestMaze::Type>("type", ContestMaze::typeNames);
    if (!x || !y || !type) fail("bad-json", {"cell ", maze.cells.size(), " needs a type and coordinates"});
    maze.cells.push_back({{*x, *y}, *type});
  }
  return maze;
}

}  // namespace

Decoded toDecoded(const Value& data) {
  if (!data["rgba"].isNull()) return toPixels(data);
  if (!data["layers"].isNull()) return toTiledMap(data);
  return toContestMaze(data);
}

Value toValue(const Reading& reading) {
  Value assumed = Value::list();
  for (const std::string& assumption : reading.assumed) assumed.push(assumption);
  Value alternatives = Value::list();
  for (const auto& [label, options] : reading.alternatives) {
    alternatives.push(Value().set("label", label).set("options", toValue(options)));
  }
  Value value;
  value.set("format", reading.format)
      .set("assumed", std::move(assumed))
      .set("alternatives", std::move(alternatives));
  return value;
}

Value toValue(const Scenario& scenario) {
  Value value;
  value.set("line", scenario.line).set("bucket", scenario.bucket).set("map", scenario.map);
  value.set("width", scenario.mapSize.x).set("height", scenario.mapSize.y).set("length", scenario.length);
  value.set("from", toValue(scenario.from)).set("to", toValue(scenario.to));
  return value;
}

}  // namespace mazelab
