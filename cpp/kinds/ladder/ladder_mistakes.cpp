#include <algorithm>

#include "check/variant.h"
#include "kinds/ladder/ladder.h"

namespace mazelab {
namespace {

// One end's half of a search from both ends.
struct Half {
  Half(State end, State states) : queue{end}, parents(states, noState) { parents[end] = end; }

  bool hasSeen(State state) const { return parents[state] != noState; }
  void addWayBack(State state, std::vector<State>& path) const {
    for (path.push_back(state); parents[state] != state; path.push_back(state)) state = parents[state];
  }

  std::vector<State> queue;
  std::size_t taken = 0;
  std::vector<State> parents;
};

// The ends take one word each in turn, and stop as soon as they touch. The forms try a word's neighbours in
// the order of the list, against it, and letter by letter.
Outcome firstTouch(const Variant& variant) {
  const Space& space = variant.truth;
  std::array halves = {Half(space.starts[0], space.size()), Half(space.goals[0], space.size())};
  for (std::size_t side = 0; halves[side].taken < halves[side].queue.size(); side = 1 - side) {
    Half& half = halves[side];
    const State here = half.queue[half.taken++];
    std::vector<State> neighbours;
    const auto add = [&](Move, State next, Cost) { neighbours.push_back(next); };
    side == 0 ? space.forEachMove(here, add) : space.forEachMoveInto(here, add);
    if (variant.form < 2) std::ranges::sort(neighbours);
    if (variant.form == 1) std::ranges::reverse(neighbours);
    for (const State next : neighbours) {
      if (halves[1 - side].hasSeen(next)) {
        Outcome outcome{.status = Status::found};
        halves[0].addWayBack(side == 0 ? here : next, outcome.path);
        std::ranges::reverse(outcome.path);
        halves[1].addWayBack(side == 0 ? next : here, outcome.path);
        outcome.cost = (outcome.path.size() - 1) * space.unit.one;
        return outcome;
      }
      if (half.hasSeen(next)) continue;
      half.parents[next] = here;
      half.queue.push_back(next);
    }
  }
  return {};
}

constexpr MistakeOn<LadderPuzzle> mistakes[] = {
    {"words-counted", "Words counted, not changes",
     "A ladder has one word more than it has changes. Here the changes are asked for, and not the words as "
     "on LeetCode.",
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
    {"two-ended-first-touch", "A search from both ends that stops at the first touch",
     "Taking one word from each end in turn can meet on a longer ladder. Finish a whole level before you "
     "change ends.",
     R"(beginWord = "dug", endWord = "cit", wordList = ["big","bug","cig","cit","cug"])", nullptr,
     [](const LadderPuzzle&, Variant& variant) {
       variant.onlyReorders = variant.scatters = true;
       variant.ownSearch = [&variant] { return firstTouch(variant); };
       variant.applies = variant.starts != variant.goals;
     },
     3},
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
