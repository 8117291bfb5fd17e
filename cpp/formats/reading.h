#pragma once

#include <string>
#include <vector>

#include "base/concat.h"
#include "base/value.h"

namespace mazelab {

// How a source was understood.
struct Reading {
  struct Alternative {
    std::string label;
    Value options;
  };

  void assume(std::initializer_list<Fragment> assumption);
  // Offers to read the source with this option as well.
  void offer(std::initializer_list<Fragment> label, std::string_view option, const Fragment& value);
  void offerFlag(std::string_view label, std::string_view option, bool value);
  void offerNumber(std::string_view label, std::string_view option, int value);

  std::string format;
  std::vector<std::string> assumed;
  // Options under which to open the same source again, to read it otherwise.
  std::vector<Alternative> alternatives;
};

Value toValue(const Reading& reading);

}  // namespace mazelab
