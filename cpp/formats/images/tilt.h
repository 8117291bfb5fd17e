#pragma once

#include "formats/images/picture.h"

namespace mazelab {

// How far the picture's level walls fall for each pixel to the right, as in a scan: up to about ten degrees
// either way. Zero where no slope is clearly better than that.
double findTilt(const Picture& picture, Picture::Ink wall);

}  // namespace mazelab
