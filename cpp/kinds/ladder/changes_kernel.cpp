#include "kinds/ladder/changes_kernel.h"

#include "search/rules.h"

namespace mazelab {

int lettersApart(Word one, Word other) {
  int count = 0;
  for (std::size_t position = 0; position < one.size(); ++position)
    count += one[position] != other[position] ? 1 : 0;
  return count;
}

namespace {

// No move leads to a guest, and only the start leads anywhere. A move is the word that it makes.
struct Changes {
  State size() const { return count; }
  void forEachMove(State from, const auto& visit) const {
    const auto go = [&](State next) { visit(next, next, stepCost); };
    if (!places.isGuest(from)) return places.listed.forEachNeighbour(from, go);
    for (State next = 0; from == start && next < places.listed.size(); ++next) {
      if (lettersApart(places[start], places[next]) == 1) go(next);
    }
  }
  void forEachMoveInto(State to, const auto& visit) const {
    if (places.isGuest(to)) return;
    forEachMove(to, visit);
    if (places.isGuest(start) && lettersApart(places[start], places[to]) == 1) visit(to, start, stepCost);
  }
  Cost distance(State from, State to) const {
    return estimates ? lettersApart(places[from], places[to]) * stepCost : 0;
  }
  std::string nameOfMove(State /*from*/, Move move) const { return spell(places[move]); }
  std::string whyNot(State from, Place to) const {
    const int letters = lettersApart(places[from], places[to]);
    return letters == 1 ? concat({inQuotes(spell(places[to])), " is not in the word list"})
                        : concat({"it changes ", letters, " letters at once"});
  }
  Outcome flood(const Query& query, State goal, Flood& flood) const {
    return flood.run(count, 0, query, goal,
                     [this](State from, const std::uint8_t* unseen, const auto& reach) {
                       forEachMove(from, [&](Move, State next, Cost) {
                         if (unseen[next] != 0) reach(next);
                       });
                     });
  }

  const LadderPlaces& places;
  State count;
  State start;
  bool estimates;
};

}  // namespace

std::unique_ptr<Space> changesBetween(const LadderPlaces& places, Place start, Place target, bool estimates) {
  return spaceOf(Changes{places, places.size(), start, estimates}, {&start, 1}, {&target, 1});
}

}  // namespace mazelab
