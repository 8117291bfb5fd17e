#pragma once

#include <optional>
#include <string_view>

#include "kinds/tiles/tray.h"

namespace mazelab {

struct PrintedPosition {
  Position position;
  std::size_t length;
};

// The position that begins a text, however a program prints one: "1 2 3/4 0 5", [[1, 2, 3], [4, 0, 5]],
// "123405", or a row on each line.
std::optional<PrintedPosition> positionAtStartOf(std::string_view text, const Tray& tray);

}  // namespace mazelab
