#include "kinds/ladder/ladder.h"

#include "search/distances.h"

namespace mazelab {
namespace {

Cost lettersApart(Word one, Word other) {
  Cost count = 0;
  for (std::size_t position = 0; position < one.size(); ++position) {
    if (one[position] != other[position]) ++count;
  }
  return count;
}

bool mayBeInWord(Letter letter) {
  const bool isPunctuation = letter >= 0x2000 && letter <= 0x206F && letter != U'’';
  return (letter > 0xA0 && !isPunctuation) || (letter >= 'a' && letter <= 'z') ||
         (letter >= '0' && letter <= '9') || letter == '\'' || letter == '-';
}

}  // namespace

class LadderPuzzle::Space final : public AnySpace {
 public:
  Space(const LadderPuzzle& ladder, bool estimates)
      : ladder_(ladder), words_(*ladder.words_), guest_(words_.size()), estimates_(estimates) {}

  State size() const override { return ladder_.size(); }
  void forEachSuccessor(State state, Visitor visit) const override {
    if (state < guest_) words_.forEachNeighbour(state, [&](State next) { visit(next, stepCost); });
    if (state != guest_) return;
    for (State next = 0; next < guest_; ++next) {
      if (followsGuest(next)) visit(next, stepCost);
    }
  }
  void forEachPredecessor(State state, Visitor visit) const override {
    if (state >= guest_) return;
    forEachSuccessor(state, visit);
    if (startsOutside_ && followsGuest(state)) visit(guest_, stepCost);
  }
  Cost estimate(State from, State to) const override {
    return estimates_ ? lettersApart(ladder_.wordOf(from), ladder_.wordOf(to)) * stepCost : 0;
  }

 private:
  bool followsGuest(State state) const { return lettersApart(ladder_.guests_[0], words_[state]) == 1; }

  const LadderPuzzle& ladder_;
  const WordIndex& words_;
  State guest_;
  bool startsOutside_ = words_.find(ladder_.guests_[0]) == noState;
  bool estimates_;
};

LadderPuzzle::LadderPuzzle(TextAt start, TextAt target, const std::vector<TextAt>* words, bool countsWords)
    : hasOwnWords_(words != nullptr), countsWords_(countsWords) {
  start_ = lettersOf(start, "first word");
  target_ = lettersOf(target, "last word");
  guests_ = {start_, target_};
  if (!hasOwnWords_) {
    words_ = builtInWords(start_.size());
    return;
  }
  Letters all;
  for (const TextAt& word : *words) {
    for (const Letter letter : lettersOf(word, "word")) all.push_back(letter);
  }
  words_ = std::make_shared<WordIndex>(start_.size(), all);
}

std::unique_ptr<Puzzle> LadderPuzzle::fromBoard(const Value& board) {
  const std::vector<TextAt> words = toTextsAt(board["words"], "word");
  const TextAt start = toTextAt(board["start"], "first word");
  return std::make_unique<LadderPuzzle>(start, toTextAt(board["target"], "last word"),
                                        board["words"].isNull() ? nullptr : &words,
                                        board.text("count") == "words");
}

Value LadderPuzzle::board() const {
  Value board;
  board.set("kind", kind()).set("start", spell(start_)).set("target", spell(target_));
  if (countsWords_) board.set("count", "words");
  if (!hasOwnWords_) return board;
  Value words = Value::list();
  for (State state = 0; state < words_->size(); ++state) words.push(nameOf(state));
  board.set("words", std::move(words));
  return board;
}

Word LadderPuzzle::wordOf(State state) const {
  return state < words_->size() ? (*words_)[state] : Word(guests_[state - words_->size()]);
}

Letters LadderPuzzle::lettersOf(TextAt word, std::string_view role) const {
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
  if (letters.size() > longestWord) refuse("too-large", {" is over the limit of ", longestWord, " letters"});
  if (!start_.empty() && letters.size() != start_.size()) {
    refuse("unequal-length", {" has ", counted(letters.size(), "letter"), ", but ", inQuotes(spell(start_)),
                              " has ", start_.size()});
  }
  return letters;
}

State LadderPuzzle::stateAt(const Value& place, std::string_view role) const {
  const Letters word = lettersOf(toTextAt(place, role), role);
  if (const State state = words_->find(word); state != noState) return state;
  for (const State guest : {0, 1}) {
    if (lettersApart(word, guests_[guest]) == 0) return words_->size() + guest;
  }
  fail("unknown-word", {inQuotes(spell(word)), " is not in the word list"});
}

Route LadderPuzzle::route(const Value& options) {
  const bool estimates = wantsEstimate(options, "the number of letters that differ");
  const auto endAt = [&](State guest, const Value& given, const Letters& own, std::string_view role) {
    guests_[guest] = given.isNull() ? own : lettersOf(toTextAt(given, role), role);
    return std::min(words_->find(guests_[guest]), words_->size() + guest);
  };
  Route route;
  route.sources.push_back(endAt(0, options["from"], start_, "first word"));
  route.goals.push_back(endAt(1, options["to"], target_, "last word"));
  route.space = std::make_unique<Space>(*this, estimates);
  return route;
}

Solution LadderPuzzle::solve(const Value& options, Observer* observer) {
  const Route asked = route(options);
  Solution solution = search(asked, options, observer);
  const int words = fewestMoves(asked, solution) + 1;
  solution.extras.set("leetcode", words)
      .set("ladders",
           words == 0 ? 0
                      : allShortestPaths(*asked.space, asked.sources, Goals(asked.goals), scratch()).count);
  if (asked.goals[0] >= words_->size()) {
    solution.extras.set("obstacle", concat({inQuotes(nameOf(asked.goals[0])), " is not in the word list"}));
  }
  return solution;
}

}  // namespace mazelab
