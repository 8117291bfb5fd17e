#include "edge/places.h"

#include <cmath>

namespace mazelab {

Value toValue(Point point) { return Value::list().push(point.x).push(point.y); }

Point toPoint(const Value& pair, std::string_view role) {
  const auto coordinate = [&](std::size_t index) {
    const double* number = pair.items().size() == 2 ? pair.items()[index].as<double>() : nullptr;
    if (number == nullptr || !(std::abs(*number) < 1e9) || std::floor(*number) != *number) {
      fail("bad-option", {"the ", role, " must be a pair of whole numbers, x and y"});
    }
    return static_cast<int>(*number);
  };
  return {coordinate(0), coordinate(1)};
}

PlaceName toPlaceName(const Value& name, std::string_view role) {
  if (const auto* text = name.as<std::string>()) return *text;
  // A graph's nodes are often numbered.
  if (const auto* number = name.as<double>()) return concat({*number});
  if (name.as<Value::List>() == nullptr)
    fail("bad-option", {"the ", role, " must be a pair of whole numbers, x and y, or be given as text"});
  return toPoint(name, role);
}

}  // namespace mazelab
