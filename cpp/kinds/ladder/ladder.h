#pragma once

#include "base/text_at.h"
#include "kinds/ladder/word_index.h"
#include "model/kind.h"

namespace mazelab {

extern const Kind ladderKind;

// A move changes one letter, and must give a word of the list. A result also has `leetcode`, the words of a
// shortest ladder or 0; `shortestLadders`; and `obstacle` where the target is not in the list.
class LadderPuzzle final : public Puzzle {
 public:
  static constexpr std::size_t longestWord = 100;

  // Without `words`, the built-in list serves. `countsWords` says that the answer wanted is LeetCode's.
  LadderPuzzle(TextAt start, TextAt target, const std::vector<TextAt>* words, bool countsWords = false);
  static std::unique_ptr<Puzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return ladderKind; }
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  bool lacksWordList() const override { return words_ == nullptr; }
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;

  const Letters& start() const { return start_; }
  const Letters& target() const { return target_; }
  const WordIndex& words() const;
  // The list's words of another length. No search uses them, but the board keeps them for other ends.
  const std::vector<std::string>& leftOut() const { return leftOut_; }
  // Refuses what is no word, or is not as long as the first. `role` names it in the error.
  Letters lettersOf(TextAt word, std::string_view role) const;

 private:
  std::optional<std::vector<std::string>> ownWords() const;

  Letters start_;
  Letters target_;
  bool hasOwnWords_;
  bool countsWords_;
  std::shared_ptr<const WordIndex> words_;
  std::vector<std::string> leftOut_;
};

}  // namespace mazelab
