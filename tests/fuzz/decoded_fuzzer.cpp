// The readers of what the platform decodes: images, Tiled maps and the contest's JSON.
#include <fuzzer/FuzzedDataProvider.h>

#include "base/function_ref.h"
#include "promises.h"

using namespace mazelab;

namespace {

// Builds data that is mostly well formed, with a wrong value here and there.
class Maker {
 public:
  Maker(const std::uint8_t* bytes, std::size_t size) : input_(bytes, size) {}

  Value options() {
    const int form = below(3);
    Value options = Value().set("data", form == 0 ? image() : form == 1 ? tiledMap() : contestMaze());
    if (below(4) == 1) options.set("wall", anyOf({"light", "dark", "1,2", "0"}));
    if (below(4) == 1) options.set("ends", anyOf({"none", "green,red"}));
    if (below(4) == 1) options.set("layer", name());
    if (below(4) == 1) options.set("cellSize", number(9));
    if (below(4) == 1) options.set("crop", input_.ConsumeBool());
    if (below(4) == 1) options.set("to", Value::list().push(number(40)).push(number(40)));
    return options;
  }

 private:
  int below(int bound) { return input_.ConsumeIntegralInRange(0, bound - 1); }

  Value orWrong(Value value) {
    if (below(64) != 1) return value;
    const Value wrong[] = {{}, true, -1, 0.5, 1e300, 4'000'000'000.0, "text", Value::list(), Value::record()};
    return wrong[below(std::size(wrong))];
  }
  Value number(int bound) { return orWrong(below(bound)); }
  Value anyOf(std::initializer_list<const char*> texts) {
    return orWrong(texts.begin()[below(texts.size())]);
  }
  Value name() { return anyOf({"ground", "Walls", "collides", "walkable", "start", "exit", ""}); }

  Value listOf(int most, FunctionRef<Value()> item) {
    Value list = Value::list();
    for (int count = below(most + 1); count > 0; --count) list.push(orWrong(item()));
    return orWrong(std::move(list));
  }

  Value image() {
    constexpr std::uint8_t colours[][4] = {{0, 0, 0, 255},    {255, 255, 255, 255}, {255, 0, 0, 255},
                                           {0, 171, 28, 255}, {0, 0, 0, 0},         {120, 120, 120, 200}};
    const int columns = 1 + below(8);
    const int rows = 1 + below(8);
    const int width = 1 + below(48);
    const int height = 1 + below(48);
    std::vector<int> cells(columns * rows);
    for (int& cell : cells) cell = below(4) == 1 ? below(std::size(colours)) : below(2);
    Value::Bytes rgba;
    for (int pixel = 0; pixel < width * height; ++pixel) {
      const auto& colour =
          colours[cells[pixel / width * rows / height * columns + pixel % width * columns / width]];
      rgba.insert(rgba.end(), colour, colour + 4);
    }
    return Value()
        .set("width", orWrong(width))
        .set("height", orWrong(height))
        .set("rgba", orWrong(std::move(rgba)));
  }

  Value properties() {
    return listOf(2, [&] { return Value().set("name", name()).set("value", orWrong(input_.ConsumeBool())); });
  }

  Value layer(int tiles, int depth) {
    Value made = Value().set("name", name()).set("properties", properties());
    const int form = below(4);
    if (form == 1 && depth < 3) return made.set("layers", listOf(2, [&] { return layer(tiles, depth + 1); }));
    if (form == 2) {
      return made.set("objects", listOf(3, [&] {
                        return Value()
                            .set("name", name())
                            .set("x", number(99))
                            .set("y", number(99))
                            .set("height", number(32))
                            .set("gid", number(2));
                      }));
    }
    Value::Integers data(tiles + (below(32) == 1 ? 1 : 0));
    for (std::uint32_t& tile : data)
      tile = below(16) == 1 ? input_.ConsumeIntegral<std::uint32_t>() : below(4);
    return made.set("data", orWrong(std::move(data)));
  }

  Value tiledMap() {
    const int width = below(7);
    const int height = below(7);
    const auto tile = [&] {
      return Value().set("id", number(4)).set("properties", properties()).set("class", name());
    };
    const auto tileset = [&] { return Value().set("firstgid", number(3)).set("tiles", listOf(3, tile)); };
    Value map =
        Value().set("width", orWrong(width)).set("height", orWrong(height)).set("infinite", orWrong(false));
    map.set("tilewidth", number(17)).set("tileheight", number(17)).set("tilesets", listOf(2, tileset));
    map.set("orientation", anyOf({"orthogonal", "isometric", "hexagonal"}));
    return map.set("layers", listOf(3, [&] { return layer(width * height, 0); }));
  }

  Value contestMaze() {
    const int width = 1 + below(4);
    const int height = below(4);
    Value cells = Value::list();
    for (int cell = 0; cell < width * height; ++cell) {
      const Value place =
          Value().set("x", below(32) == 1 ? number(5) : cell % width).set("y", orWrong(cell / width));
      cells.push(Value()
                     .set("coordinates", orWrong(place))
                     .set("type", anyOf({"Open", "Wall", "Cheese", "Start", "Exit"})));
    }
    const Value size = Value().set("horizontal", orWrong(width)).set("vertical", orWrong(height));
    return Value().set("cells", orWrong(std::move(cells))).set("dimensions", size);
  }

  FuzzedDataProvider input_;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  fuzz::readThoroughly("data", Maker(bytes, size).options());
  return 0;
}
