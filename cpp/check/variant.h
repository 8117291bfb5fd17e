#pragma once

#include "check/question.h"
#include "check/results.h"

namespace mazelab {

// The space as a mistaken program sees it. It starts as the true one, and a mistake bends it.
class Variant final : public Space {
 public:
  Variant(const Question& asked, const Mistake& mistake, int chosenForm);

  State size() const override { return copies * truth.size(); }
  void forEachMove(State from, Visitor visit) const override;
  bool isGoal(State state) const override;
  Cost estimate(State from) const override { return guess ? guess(from) : truth.estimate(from); }
  Place placeOf(State state) const override {
    return truth.placeOf(copies == 1 ? state : state % truth.size());
  }

  // A search that takes the cheapest state first gives up at those dearer than `bound`.
  Outcome search(double bound = noWay) const;

  const Question& question;
  const Space& truth;
  // Which of the mistake's forms this is, from 0.
  int form;
  // False where the mistake cannot be made on this question.
  bool applies = true;

  // In place of the true moves.
  std::function<void(State, Visitor)> moves;
  // In place of the true estimate, and of the whole search.
  std::function<Cost(State)> guess;
  std::function<Outcome()> ownSearch;
  // `ownSearch` is of another puzzle, so its path is places and not states.
  bool findsPlaces = false;
  // With more than one copy of the true states, a state stands for its remainder by their count.
  State copies = 1;
  Method method;
  // The true moves are searched in another order, so that only a dearer path can be found.
  bool onlyReorders = false;
  // Some of the true moves or starts are missing, and none is added.
  bool onlyForbids = false;
  // A state keeps the first way by which it was queued, as in most programs that people write.
  bool marksWhenQueued = false;
  bool countsPlaces = false;
  int surplus = 0;

  // Its number hangs on accidents, such as the order of the neighbours, and may be any near the right one.
  bool scatters = false;
  // It is two of the earlier mistakes at once, so it is not named where one of them is enough.
  bool isCompound = false;
};

// A row in a kind's table of mistakes, whose functions are given its own type of puzzle.
template <class Map>
struct MistakeOn {
  const char* id;
  const char* title;
  const char* remedy;
  const char* test = nullptr;
  // The moves from a state; null for the true ones.
  void (*moves)(const Map&, const Variant&, State, Space::Visitor) = nullptr;
  // Changes the rest: where the search starts, its order, and what it counts.
  void (*bend)(const Map&, Variant&) = nullptr;
  int forms = 1;
};

// The mistakes borrow the map and the table.
template <class Map, std::size_t count>
std::vector<Mistake> mistakesOn(const Map& map, const MistakeOn<Map> (&table)[count]) {
  std::vector<Mistake> mistakes;
  for (const MistakeOn<Map>& row : table) {
    const auto bend = [&map, &row](Variant& variant) {
      if (row.moves != nullptr)
        variant.moves = [&](State from, Space::Visitor visit) { row.moves(map, variant, from, visit); };
      if (row.bend != nullptr) row.bend(map, variant);
    };
    mistakes.push_back({row.id, row.title, row.remedy, row.test, row.forms, bend});
  }
  return mistakes;
}

// The true moves in another order, which half the form's number picks. A grid has this many.
inline constexpr int orders = 24;
void reorder(Variant& variant);

}  // namespace mazelab
