#include "kinds/ladder/word_index.h"

#include <algorithm>
#include <bit>

#include "base/error.h"

namespace mazelab {
namespace {

struct Dictionary {
  // Each word is followed by a 0.
  Letters letters;
  std::vector<std::shared_ptr<const WordIndex>> byLength;
};

Dictionary& dictionary() {
  static Dictionary only;
  return only;
}

}  // namespace

WordIndex::WordIndex(std::size_t length, Word letters)
    : length_(length), numbers_(std::bit_ceil(2 * letters.size() / length + 1), noState) {
  for (; !letters.empty(); letters = letters.subspan(length)) {
    State& number = numbers_[slotOf(numbers_, letters.first(length), length)];
    if (number != noState) continue;
    number = size();
    for (const Letter letter : letters.first(length)) letters_.push_back(letter);
  }

  rings_.resize(letters_.size());
  for (std::size_t position = 0; position < length; ++position) {
    std::vector<State> latest(numbers_.size(), noState);
    for (State state = 0; state < size(); ++state) {
      State& before = latest[slotOf(latest, (*this)[state], position)];
      State& next = rings_[state * length + position];
      next = state;
      if (before != noState) std::swap(next, rings_[before * length + position]);
      before = state;
    }
  }
}

std::size_t WordIndex::slotOf(const std::vector<State>& table, Word word, std::size_t blank) const {
  std::uint32_t hash = 0;
  for (std::size_t position = 0; position < length_; ++position) {
    if (position != blank) hash = std::rotl((hash + word[position]) * 0x9E3779B1U, 15);
  }
  for (;; ++hash) {
    const std::size_t slot = hash & (table.size() - 1);
    if (table[slot] == noState) return slot;
    const Letter* other = &letters_[table[slot] * length_];
    std::size_t position = 0;
    while (position < length_ && (position == blank || other[position] == word[position])) ++position;
    if (position == length_) return slot;
  }
}

void useBuiltInWords(std::string_view list) {
  Letters given;
  appendLetters(list, given);
  given.push_back('\n');
  Letters letters;
  std::size_t previous = 0;
  std::size_t current = 0;
  for (const Letter letter : given) {
    const bool startsWord = letters.size() == current;
    if (startsWord && letter >= '0' && letter <= '9') {
      for (std::size_t at = previous; at < current && at < previous + letter - '0' && letters[at] != 0;
           ++at) {
        letters.push_back(Letter{letters[at]});
      }
    } else if (letter > ' ') {
      letters.push_back(letter);
    } else if (!startsWord) {
      letters.push_back(0);
      previous = current;
      current = letters.size();
    }
  }
  if (letters.empty()) fail("empty", {"the word list is empty"});
  dictionary() = {std::move(letters)};
}

std::shared_ptr<const WordIndex> builtInWords(std::size_t length) {
  auto& [letters, byLength] = dictionary();
  if (letters.empty()) return nullptr;
  if (byLength.size() <= length) byLength.resize(length + 1);
  if (!byLength[length]) {
    Letters chosen;
    for (std::size_t start = 0, end = 0; end < letters.size(); ++end) {
      if (letters[end] != 0) continue;
      if (end - start == length) {
        while (start < end) chosen.push_back(letters[start++]);
      }
      start = end + 1;
    }
    byLength[length] = std::make_shared<WordIndex>(length, chosen);
  }
  return byLength[length];
}

}  // namespace mazelab
