#include "kinds/lock/turns_kernel.h"

#include "search/rules.h"

namespace mazelab {

TurnTable::TurnTable(int wheels, Place symbols, Place lowestUnit)
    // With two symbols, up and down are the same turn.
    : turns(symbols == 2 ? wheels : 2 * wheels) {
  for (int wheel = 0; wheel < wheels; ++wheel) positions *= symbols;
  changes.resize(positions * turns);
  Place* change = changes.data();
  for (Place position = 0; position < positions; ++position) {
    for (Place unit = positions / symbols; unit > 0; unit /= symbols) {
      const Place symbol = position / unit % symbols;
      *change++ = ((symbol + 1) % symbols - symbol) * unit * lowestUnit;
      if (symbols > 2) *change++ = ((symbol + symbols - 1) % symbols - symbol) * unit * lowestUnit;
    }
  }
}

struct Turns::Rules {
  // Visits the code after each turn, wheel by wheel and up before down, dead ends included.
  [[gnu::always_inline]] void forEachTurn(State code, const auto& visit) const {
    const Place upper = code / low.positions;
    for (const Place change : high.turnsFrom(upper)) visit(code + change);
    for (const Place change : low.turnsFrom(code - upper * low.positions)) visit(code + change);
  }

  State size() const { return lock.codes(); }
  void forEachMove(State code, const auto& visit) const {
    if (lock.isDead(code)) return;
    Move move = 0;
    forEachTurn(code, [&](State next) {
      if (!lock.isDead(next)) visit(move, next, stepCost);
      ++move;
    });
  }
  void forEachMoveInto(State code, const auto& visit) const { forEachMove(code, visit); }
  Cost distance(State from, State to) const { return estimates ? lock.turnsBetween(from, to) * stepCost : 0; }

  std::string nameOfMove(State /*from*/, Move move) const {
    const bool isOneWay = lock.symbols() == 2;
    return concat({"wheel ", (isOneWay ? move : move / 2) + 1, isOneWay || move % 2 == 0 ? " up" : " down"});
  }
  std::string whyNot(State from, Place to) const {
    const int turns = lock.turnsBetween(from, to);
    return turns == 1 ? concat({lock.nameOf(to), " is a dead end"})
                      : concat({"it takes ", turns, " turns at once"});
  }
  Outcome flood(const Query& query, State goal, Flood& flood) const {
    return flood.run(size(), 0, query, goal,
                     [*this](State code, const std::uint8_t* unseen, const auto& reach) {
                       forEachTurn(code, [&](State next) {
                         if (unseen[next] != 0 && !lock.isDead(next)) reach(next);
                       });
                     });
  }

  const LockPuzzle& lock;
  const TurnTable& low;
  const TurnTable& high;
  bool estimates;
};

std::unique_ptr<Space> Turns::between(Place start, Place target, bool estimates) const {
  return spaceOf(Rules{lock_, low_, high_, estimates}, {&start, lock_.isDead(start) ? 0U : 1U}, {&target, 1});
}

}  // namespace mazelab
