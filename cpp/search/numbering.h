#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/state.h"

namespace mazelab {

// Numbers states as they are found. A state is a fixed count of 32-bit words, so all rules share this code.
class Numbering {
 public:
  // With the search's own tables, this many states of 8 bytes take about 250 MB.
  static constexpr State mostStates = State{1} << 23;

  // `whyMany` ends the error past the limit, and says which rule multiplies the states.
  Numbering(std::size_t words, std::string whyMany);

  State size() const { return size_; }
  State numberOf(const std::uint32_t* state);
  const std::uint32_t* operator[](State number) const { return &states_[number * words_]; }

 private:
  // The slot that holds this state's number, or else a free one.
  State& slotOf(const std::uint32_t* state);

  std::size_t words_;
  std::string whyMany_;
  State size_ = 0;
  std::vector<std::uint32_t> states_;
  std::vector<State> slots_;
};

}  // namespace mazelab
