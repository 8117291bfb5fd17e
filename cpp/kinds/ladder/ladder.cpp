#include "kinds/ladder/ladder.h"

#include "formats/code/arguments.h"

namespace mazelab {
namespace {

struct LadderBoard {
  void forEachField(FieldVisitor visit) {
    visit("start", &start);
    visit("target", &target);
    visit("words", &words);
    visit("count", &count);
  }

  std::string start;
  std::string target;
  std::optional<std::vector<std::string>> words;
  std::optional<std::string> count;
};

bool mayBeInWord(Letter letter) {
  const bool isPunctuation = letter >= 0x2000 && letter <= 0x206F && letter != U'’';
  return (letter > 0xA0 && !isPunctuation) || (letter >= 'a' && letter <= 'z') ||
         (letter >= '0' && letter <= '9') || letter == '\'' || letter == '-';
}

// Refuses what is no word, whatever its length.
Letters anyWord(TextAt word, std::string_view role) {
  Letters letters;
  appendLetters(word.text, letters);
  const auto refuse = [&](std::string_view code, std::initializer_list<Fragment> fault, int offset = 0) {
    fail(code, {"the ", role, " ", inQuotes(word.text), concat(fault)},
         {word.place.line, word.place.column + offset});
  };
  if (letters.empty()) refuse("bad-word", {" is empty"});
  for (int position = 0; position < std::ssize(letters); ++position) {
    if (!mayBeInWord(letters[position])) refuse("bad-word", {" has a character that is no letter"}, position);
  }
  constexpr std::size_t longest = LadderPuzzle::longestWord;
  if (letters.size() > longest) refuse("too-large", {" is over the limit of ", longest, " letters"});
  return letters;
}

}  // namespace

LadderPuzzle::LadderPuzzle(TextAt start, TextAt target, const std::vector<TextAt>* words, bool countsWords)
    : hasOwnWords_(words != nullptr), countsWords_(countsWords) {
  start_ = lettersOf(start, "first word");
  target_ = lettersOf(target, "last word");
  if (!hasOwnWords_) {
    words_ = builtInWords(start_.size());
    return;
  }
  Letters all;
  for (const TextAt& word : *words) {
    const Letters letters = anyWord(word, "word");
    if (letters.size() == start_.size()) {
      all.insert(all.end(), letters.begin(), letters.end());
    } else {
      leftOut_.push_back(spell(letters));
    }
  }
  words_ = std::make_shared<WordIndex>(start_.size(), all);
}

std::unique_ptr<Puzzle> LadderPuzzle::build(FieldVisitor fill) {
  LadderBoard board;
  board.forEachField(fill);
  const std::vector<TextAt> words = board.words ? textsAt(*board.words) : std::vector<TextAt>();
  return std::make_unique<LadderPuzzle>(TextAt{board.start}, TextAt{board.target},
                                        board.words ? &words : nullptr, board.count == "words");
}

const WordIndex& LadderPuzzle::words() const {
  if (lacksWordList()) fail("needs-words", {"this ladder needs the built-in word list: see useBuiltInWords"});
  return *words_;
}

std::optional<std::vector<std::string>> LadderPuzzle::ownWords() const {
  if (!hasOwnWords_) return {};
  std::vector<std::string> spelt(words_->size());
  for (State index = 0; index < words_->size(); ++index) spelt[index] = spell((*words_)[index]);
  spelt.insert(spelt.end(), leftOut_.begin(), leftOut_.end());
  return spelt;
}

void LadderPuzzle::describe(FieldVisitor visit) const {
  LadderBoard{spell(start_), spell(target_), ownWords(), countsWords_ ? std::optional("words") : std::nullopt}
      .forEachField(visit);
}

std::string LadderPuzzle::text() const {
  std::string text = concat({countsWords_ ? "Input: " : "", writeArgument("beginWord", spell(start_)), ", ",
                             writeArgument("endWord", spell(target_))});
  if (const auto list = ownWords()) text += concat({", ", writeArgument("wordList", textsAt(*list))});
  return concat({text, "\n"});
}

Letters LadderPuzzle::lettersOf(TextAt word, std::string_view role) const {
  Letters letters = anyWord(word, role);
  if (!start_.empty() && letters.size() != start_.size()) {
    fail("unequal-length",
         {"the ", role, " ", inQuotes(word.text), " has ", counted(letters.size(), "letter"), ", but ",
          inQuotes(spell(start_)), " has ", start_.size()},
         word.place);
  }
  return letters;
}

}  // namespace mazelab
