// Every reader of text. The first byte chooses an option, and the rest is the source.
#include "formats/maps/scenarios.h"
#include "promises.h"

using namespace mazelab;

namespace {

Value optionsFor(std::uint8_t choice) {
  static const Value::Record all = {
      {"kind", "maze"},     {"kind", "hill"},     {"kind", "rat"},
      {"kind", "lock"},     {"kind", "ladder"},   {"wall", "0"},
      {"wall", "X, "},      {"numbers", "costs"}, {"numbers", "ends"},
      {"numbers", "walls"}, {"ends", "none"},     {"ends", "B,A"},
      {"transpose", true},  {"header", true},     {"crop", true},
      {"crop", false},      {"cellSize", 2},      {"xFirst", true},
      {"format", "text"},   {"format", "table"},  {"from", toValue(Point{0, 1})}};
  return choice < all.size() ? Value(Value::Record{all[choice]}) : Value();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(bytes) + 1, size - 1);
  if (bytes[0] != 'q') {
    fuzz::readThoroughly(text, optionsFor(bytes[0]));
    return 0;
  }
  try {
    readScenarios(text);
  } catch (const Error& error) {
    fuzz::require(error.place.line > 0, "a fault in a query has a place");
  }
  return 0;
}
