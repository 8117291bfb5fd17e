#include "grid/point.h"

namespace mazelab {

std::string nameOf(Point point) { return concat({"(", point.x, ", ", point.y, ")"}); }

std::string_view nameOfDirection(Direction direction) {
  constexpr std::array names = {"north",      "east",       "south",      "west",
                                "north-east", "south-east", "south-west", "north-west"};
  return names[direction];
}

}  // namespace mazelab
