#include "check/variant.h"
#include "kinds/ladder/ladder.h"

namespace mazelab {
namespace {

constexpr MistakeOn<LadderPuzzle> mistakes[] = {
    {"words-counted", "Words counted, not changes",
     "A ladder has one word more than it has changes. If you were asked for words, as on LeetCode, "
     "set count to words.",
     nullptr, nullptr,
     [](const LadderPuzzle&, Variant& variant) {
       variant.countsPlaces = true;
       variant.applies = !variant.question.countsWords;
     }},
    {"changes-counted", "Changes counted, not words", "The first word counts too.", nullptr, nullptr,
     [](const LadderPuzzle&, Variant& variant) {
       variant.surplus = -1;
       variant.applies = variant.question.countsWords;
     }},
};

}  // namespace

Rulebook LadderPuzzle::rulebook() const {
  return {
      .mistakes = mistakesOn(*this, mistakes),
      .trap =
          R"(beginWord = "dog", endWord = "cut", wordList = ["big","bit","bog","bug","cut","dug","hit","hot","hut"])",
      .hasWords = true,
      .countsWords = countsWords_};
}

}  // namespace mazelab
