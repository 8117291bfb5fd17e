#include "kinds/hill/slopes_kernel.h"

namespace mazelab {

Slopes::Slopes(const Hill& hill)
    : exits(exitsWhere(hill.cells,
                       [](std::uint8_t here, std::uint8_t next) { return Hill::canStep(here, next); })),
      entries(exitsWhere(hill.cells,
                         [](std::uint8_t here, std::uint8_t next) { return Hill::canStep(next, here); })) {}

}  // namespace mazelab
