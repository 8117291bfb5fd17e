#include "grid/grid_space.h"

namespace mazelab {

template class Compiled<GridSpace>;

}  // namespace mazelab
