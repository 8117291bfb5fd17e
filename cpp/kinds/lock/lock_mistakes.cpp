#include "check/variant.h"
#include "kinds/lock/lock.h"

namespace mazelab {
namespace {

using Visitor = Space::Visitor;

struct BentRules {
  // 1 or -1 for the only way in which the wheels turn.
  int onlyWay = 0;
  bool wraps = true;
  bool hasDeadEnds = true;
};

void visitTurns(const LockPuzzle& lock, State from, Visitor visit, BentRules rules) {
  const int symbols = lock.symbols();
  for (State unit = lock.codes() / symbols; unit > 0; unit /= symbols) {
    const auto symbol = static_cast<int>(from / unit % symbols);
    for (const int way : {1, -1}) {
      const int turned = (symbol + way + symbols) % symbols;
      if (way == -rules.onlyWay || (!rules.wraps && turned != symbol + way)) continue;
      const State next = from + (turned - symbol) * unit;
      if (!rules.hasDeadEnds || !lock.isDead(next)) visit(0, next, stepCost);
    }
  }
}

template <BentRules rules>
void turns(const LockPuzzle& lock, const Variant& /*variant*/, State from, Visitor visit) {
  visitTurns(lock, from, visit, rules);
}

void startAnyway(const LockPuzzle& /*lock*/, Variant& variant) {
  variant.starts.assign(1, variant.question.start);
}

constexpr const char* bothWays = R"(deadends = ["5555"], target = "0091")";

constexpr MistakeOn<LockPuzzle> mistakes[] = {
    {"no-wrap", "Wheels that do not wrap", "One turn takes a wheel from its last symbol to 0, or back.",
     bothWays, turns<BentRules{.wraps = false}>},
    {"one-way", "Wheels that turn one way only", "Each wheel turns both up and down.", bothWays,
     [](const LockPuzzle& lock, const Variant& variant, State from, Visitor visit) {
       visitTurns(lock, from, visit, {.onlyWay = 1 - 2 * variant.form});
     },
     nullptr, 2},
    {"dead-start-missed", "A dead start missed", "If the start is a dead end, no wheel can turn.",
     R"(deadends = ["0000"], target = "0002")", turns<BentRules{}>, startAnyway},
    {"dead-ends-ignored", "Dead ends ignored",
     "Never queue a dead end. Check that codes and dead ends are of one type when you compare them.",
     R"(deadends = ["0001"], target = "0002")", turns<BentRules{.hasDeadEnds = false}>, startAnyway},
};

}  // namespace

Rulebook LockPuzzle::rulebook() const {
  // With an even number of symbols, each turn changes the sum of the digits from odd to even or back.
  const auto whyNoSuchTurns = [this](const Space& space, std::int64_t count) -> const char* {
    if (symbols_ % 2 != 0 || space.starts.empty() ||
        (count + turnsBetween(space.starts[0], space.goals[0])) % 2 == 0)
      return nullptr;
    return "Each turn flips the digit sum between odd and even, so no path has this many turns: "
           "it is a counting error.";
  };
  return {.mistakes = mistakesOn(*this, mistakes),
          .trap = R"(deadends = ["0013","0033","0020","0092"], target = "0014")",
          .whyNoSuchCost = whyNoSuchTurns};
}

}  // namespace mazelab
