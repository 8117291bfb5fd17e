#pragma once

#include <string_view>

#include "check/results.h"

namespace mazelab {

// A number as it was printed.
struct Figure {
  double value = noWay;
  // Half the last decimal given: a whole number is exact.
  double tolerance = 0;

  bool isWhole() const { return tolerance == 0; }
  bool matches(double exact) const;
};

// Takes a number such as 12, 1.5 or 2.00e+01 from the front of `text`, which must start with a digit.
Figure takeNumber(std::string_view& text);

}  // namespace mazelab
