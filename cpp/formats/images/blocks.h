#pragma once

#include "formats/images/picture.h"

namespace mazelab {

// The numbers of columns and rows of the largest square cells that draw the picture's walls.
Point countBlocks(const Picture& picture, Picture::Ink wall);

}  // namespace mazelab
