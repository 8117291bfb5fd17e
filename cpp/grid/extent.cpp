#include "grid/extent.h"

namespace mazelab {

Extent::Extent(std::int64_t width, std::int64_t height, TextPlace place) {
  if (width < 1 || height < 1) fail("empty", {"a grid needs at least one row and one column"}, place);
  if (width > maxStates || height > maxStates || width * height > maxStates) {
    fail("too-large", {"a grid of ", width, "×", height, " is over the limit of 16,777,216 cells"}, place);
  }
  width_ = static_cast<int>(width);
  height_ = static_cast<int>(height);
}

}  // namespace mazelab
