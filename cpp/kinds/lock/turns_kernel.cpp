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
  State size() const { return lock.codes(); }
  void forEachMove(State code, const auto& visit) const {
    if (lock.isDead(code)) return;
    // Wheel by wheel, and up before down.
    Move move = 0;
    for (const auto changes : {high.turnsFrom(code / low.positions), low.turnsFrom(code % low.positions)}) {
      for (const Place change : changes) {
        if (!lock.isDead(code + change)) visit(move, code + change, stepCost);
        ++move;
      }
    }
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
    // With the tables' sizes known, the usual lock's loops unroll, and it is swept a third faster.
    const auto spread = [upper = high.changes.data(), lower = low.changes.data(), positions = low.positions](
                            auto upperTurns, auto lowerTurns) {
      return [=](State code, const std::uint8_t* unseen, const auto& reach) {
        const auto look = [&](const Place* changes, std::size_t turns) {
          for (std::size_t turn = 0; turn < turns; ++turn) {
            if (unseen[code + changes[turn]] != 0) reach(code + changes[turn]);
          }
        };
        look(upper + code / positions * upperTurns, upperTurns);
        look(lower + code % positions * lowerTurns, lowerTurns);
      };
    };
    constexpr std::integral_constant<std::size_t, 4> four;
    if (high.turns == four && low.turns == four)
      return flood.run(size(), 0, query, goal, spread(four, four), lock.deadEnds());
    return flood.run(size(), 0, query, goal, spread(high.turns, low.turns), lock.deadEnds());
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
