#include "search/numbering.h"

#include "base/error.h"

namespace mazelab {

Numbering::Numbering(std::size_t words, std::string whyMany)
    : words_(words), whyMany_(std::move(whyMany)), slots_(256, noState) {}

State& Numbering::slotOf(const std::uint32_t* state) {
  std::uint64_t hash = 0;
  for (std::size_t word = 0; word < words_; ++word) hash = (hash + state[word]) * 0x9E3779B97F4A7C15;
  for (auto index = static_cast<std::size_t>(hash >> 39);; ++index) {
    State& slot = slots_[index & (slots_.size() - 1)];
    if (slot == noState) return slot;
    const std::uint32_t* const other = (*this)[slot];
    std::size_t word = 0;
    while (word < words_ && other[word] == state[word]) ++word;
    if (word == words_) return slot;
  }
}

State Numbering::numberOf(const std::uint32_t* state) {
  State& slot = slotOf(state);
  if (slot != noState) return slot;
  if (size_ == mostStates) {
    fail("too-large",
         {"the search has found its limit of 8,388,608 states", whyMany_.empty() ? "" : ": ", whyMany_});
  }
  for (std::size_t word = 0; word < words_; ++word) states_.push_back(state[word]);
  slot = size_++;
  if (2 * size_ > slots_.size()) {
    slots_.assign(2 * slots_.size(), noState);
    for (State number = 0; number < size_; ++number) slotOf((*this)[number]) = number;
  }
  return size_ - 1;
}

}  // namespace mazelab
