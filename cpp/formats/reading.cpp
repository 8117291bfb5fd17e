#include "formats/reading.h"

namespace mazelab {

void Reading::assume(std::initializer_list<Fragment> assumption) { assumed.push_back(concat(assumption)); }

ReadOptions& Reading::offer(std::initializer_list<Fragment> label) {
  Alternative& added = alternatives.emplace_back();
  added.label = concat(label);
  return added.options;
}

}  // namespace mazelab
