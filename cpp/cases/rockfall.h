#pragma once

#include "cases/family.h"

namespace mazelab::cases {

// Points that fall on a square, as in "3,4". After the first `fallen` there is a way between the corners, and
// after all but the last there is none.
struct Rockfall {
  Case make(Random& random, Scale scale) const;
  bool keeps(const Case& points) const;

  int side;
  int fallen;
};

}  // namespace mazelab::cases
