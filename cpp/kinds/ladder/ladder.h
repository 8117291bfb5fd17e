#pragma once

#include "kinds/ladder/word_index.h"
#include "model/named_puzzle.h"

namespace mazelab {

// A move changes one letter, and must give a word of the list. The states are the list's words, then two
// guests: the start and the target of the latest query, where the list lacks them. No move leads to a guest.
//
// A result also has `leetcode`, the words of a shortest ladder or 0; `ladders`, the number of shortest
// ladders; and `obstacle` where the target is not in the list.
class LadderPuzzle final : public NamedPuzzle {
 public:
  static constexpr std::size_t longestWord = 100;

  // Without `words`, the built-in list serves. `countsWords` says that the answer wanted is LeetCode's.
  LadderPuzzle(TextAt start, TextAt target, const std::vector<TextAt>* words, bool countsWords = false);
  static std::unique_ptr<Puzzle> fromBoard(const Value& board);

  std::string_view kind() const override { return "ladder"; }
  Value board() const override;
  State size() const override { return words_->size() + 2; }
  std::string nameOf(State state) const override { return spell(wordOf(state)); }
  State stateAt(const Value& place, std::string_view role) const override;
  Route route(const Value& options) override;
  Solution solve(const Value& options, Observer* observer) override;

 private:
  class Space;

  Word wordOf(State state) const;
  Letters lettersOf(TextAt word, std::string_view role) const;

  Letters start_;
  Letters target_;
  bool hasOwnWords_;
  bool countsWords_;
  std::shared_ptr<const WordIndex> words_;
  std::array<Letters, 2> guests_;
};

}  // namespace mazelab
