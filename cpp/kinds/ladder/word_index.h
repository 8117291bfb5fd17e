#pragma once

#include <memory>

#include "base/letters.h"
#include "base/state.h"

namespace mazelab {

// Words of one length, numbered in the order given, each once.
class WordIndex {
 public:
  // `letters` holds the words end to end.
  WordIndex(std::size_t length, Word letters);

  std::size_t length() const { return length_; }
  State size() const { return static_cast<State>(letters_.size() / length_); }
  Word operator[](State state) const { return Word(letters_).subspan(state * length_, length_); }
  // noState where the word is not here.
  State find(Word word) const { return numbers_[slotOf(numbers_, word, length_)]; }

  // Visits the words that differ from this one in one letter.
  void forEachNeighbour(State state, const auto& visit) const {
    for (std::size_t position = 0; position < length_; ++position) {
      const auto after = [&](State member) { return rings_[member * length_ + position]; };
      for (State next = after(state); next != state; next = after(next)) visit(next);
    }
  }

 private:
  // In a hash table of words: the slot of the one that matches but for position `blank`, or else a free one.
  std::size_t slotOf(const std::vector<State>& table, Word word, std::size_t blank) const;

  std::size_t length_;
  Letters letters_;
  std::vector<State> numbers_;
  // For each word and position, the next in the ring of the words that differ only there.
  std::vector<State> rings_;
};

// Sets the list for ladders that have none of their own: a word a line. A digit at the start of a line stands
// for that many letters of the word before.
void useBuiltInWords(std::string_view list);

// Null until the list is set. Each length is indexed once. Set the list, and open the ladders that use it,
// from one thread.
std::shared_ptr<const WordIndex> builtInWords(std::size_t length);

}  // namespace mazelab
