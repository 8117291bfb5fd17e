#include "check/variant.h"
#include "kinds/maze/rules/rule_mistakes.h"
#include "kinds/maze/rules/rule_space.h"

namespace mazelab {
namespace {

using FullState = MazeRules::State;

// A mistaken search that has found this many states is given up.
constexpr State mostStatesTried = 1 << 21;

// Null unless the question's states are more than its cells.
const RuleSpace* ruleSpaceOf(const Variant& variant) {
  return variant.truth.statesArePlaces ? nullptr : static_cast<const RuleSpace*>(&variant.truth);
}

// Ends a search at the first state that `isEnough`.
struct Until : Observer {
  Until(const RuleSpace& searched, FunctionRef<bool(FullState)> test) : space(searched), isEnough(test) {}

  Order expand(State state, Cost /*cost*/, State /*parent*/) override {
    if (isEnough(space.stateAt(state))) found = state;
    return found != noState || space.size() > limit ? Order::stop : Order::proceed;
  }

  const RuleSpace& space;
  FunctionRef<bool(FullState)> isEnough;
  State limit = std::min(space.size() + mostStatesTried, Numbering::mostStates - 64);
  State found = noState;
};

Outcome searchUntil(const Variant& variant, State start, FunctionRef<bool(FullState)> isEnough) {
  Scratch& scratch = variant.question.solver.scratch;
  Until until(*ruleSpaceOf(variant), isEnough);
  Outcome outcome = finish(Method(Algorithm::dijkstra).begin(variant.truth, {&start, 1}, scratch, until));
  if (until.found != noState) scratch.tree.finishAt(until.found, outcome);
  return outcome;
}

// A visited set whose key leaves out a part of the state. Of the states that share a key, only the first is
// expanded: the first that is queued, or the first that is taken from the queue.
class PartialVisits final : public Observer {
 public:
  PartialVisits(const RuleSpace& space, void (*forget)(FullState&), bool marksWhenQueued)
      : space_(space), forget_(forget), marksWhenQueued_(marksWhenQueued), keys_(space.rules) {}

  void reach(State state, Cost /*cost*/, Cost /*estimate*/, State /*parent*/) override {
    if (marksWhenQueued_) firstWithKeyOf(state);
  }
  Order expand(State state, Cost /*cost*/, State /*parent*/) override {
    if (firstWithKeyOf(state) != state) return Order::skip;
    return firsts_.size() > mostStatesTried ? Order::stop : Order::proceed;
  }

 private:
  State firstWithKeyOf(State state) {
    FullState key = space_.stateAt(state);
    forget_(key);
    const State number = keys_.numberOf(key);
    if (number == firsts_.size()) firsts_.push_back(state);
    return firsts_[number];
  }

  const RuleSpace& space_;
  void (*forget_)(FullState&);
  bool marksWhenQueued_;
  StatesOf<MazeRules> keys_;
  std::vector<State> firsts_;
};

struct Forgetting {
  const char* id;
  const char* title;
  const char* remedy;
  bool (*applies)(const MazeRules&);
  void (*forget)(FullState&);
};

constexpr Forgetting forgettings[] = {
    {"visited-without-heading", "A visited set without the heading",
     "A cell that is reached with another heading is another state. Keep the heading in the key of the "
     "visited set.",
     [](const MazeRules& rules) { return rules.turning.matters(); },
     [](FullState& state) { state.heading = state.run = 0; }},
    {"visited-without-run", "A visited set without the length of the run",
     "The moves in a line so far decide what may follow. Keep them in the key of the visited set, with the "
     "cell and the heading.",
     [](const MazeRules& rules) { return rules.turning.hasRuns(); }, [](FullState& state) { state.run = 0; }},
    {"visited-without-keys", "A visited set without the keys",
     "A cell is worth coming back to with another key. Keep the keys that are held in the key of the visited "
     "set.",
     [](const MazeRules& rules) { return rules.aim.allKeys != 0; }, [](FullState& state) { state.keys = 0; }},
    {"visited-without-stops", "A visited set without the stops",
     "A cell is worth coming back to after another stop. Keep the set of stops so far in the key of the "
     "visited set.",
     [](const MazeRules& rules) { return !rules.aim.stops.empty(); },
     [](FullState& state) { state.stops = 0; }},
    {"visited-without-breaks", "A visited set without the breaks that are left",
     "A later way to a cell may have more breaks left. Keep their count in the key of the visited set.",
     [](const MazeRules& rules) { return rules.mostBreaks > 0; }, [](FullState& state) { state.breaks = 0; }},
    {"visited-without-time", "A visited set without the time",
     "The hazards move, so a cell at another minute is another state. Keep the time in the key of the "
     "visited set.",
     [](const MazeRules& rules) { return !rules.hazards.empty(); }, [](FullState& state) { state.time = 0; }},
};

void forgetPart(const Forgetting& row, Variant& variant) {
  const RuleSpace* space = ruleSpaceOf(variant);
  variant.applies = space != nullptr && row.applies(space->rules);
  variant.ownSearch = [space, &row, &variant] {
    PartialVisits visits(*space, row.forget, variant.form % 2 == 1);
    Method method(Algorithm::dijkstra);
    method.ranking.tieBreak = variant.form < 2 ? TieBreak::oldest : TieBreak::newest;
    return finish(method.begin(*space, space->starts, variant.question.solver.scratch, visits));
  };
}

void stopShort(const Maze& /*maze*/, Variant& variant) {
  const RuleSpace* space = ruleSpaceOf(variant);
  variant.applies = space != nullptr && space->rules.turning.minRun > 1;
  variant.ownSearch = [space, &variant] {
    return searchUntil(variant, space->starts[0], [&](FullState state) {
      state.run = 0;
      return space->rules.isGoal(state);
    });
  };
}

void takeNearestFirst(const Maze& /*maze*/, Variant& variant) {
  const RuleSpace* space = ruleSpaceOf(variant);
  variant.applies =
      space != nullptr && (space->rules.aim.wantedKeys != 0 || space->rules.aim.wantedStops != 0);
  variant.ownSearch = [space, &variant] {
    Outcome whole{Status::found, 0, space->starts};
    while (!space->isGoal(whole.path.back())) {
      const FullState from = space->stateAt(whole.path.back());
      Outcome leg = searchUntil(variant, whole.path.back(), [&](FullState state) {
        return state.keys != from.keys || state.stops != from.stops;
      });
      if (!leg.found()) return leg;
      whole.cost += leg.cost;
      whole.path.insert(whole.path.end(), leg.path.begin() + 1, leg.path.end());
    }
    return whole;
  };
}

void neverWait(const Maze& maze, Variant& variant) {
  variant.applies = !maze.hazards.empty() && ruleSpaceOf(variant) != nullptr;
  variant.onlyForbids = true;
  variant.moves = [&variant](State from, Space::Visitor visit) {
    variant.truth.forEachMove(from, [&](Move move, State next, Cost cost) {
      if (move != MazeRules::wait) visit(move, next, cost);
    });
  };
}

void payForStart(const Maze& maze, Variant& variant) {
  variant.surplus = maze.cells[variant.question.start];
  variant.applies = maze.costs.empty() && countAbove(maze.cells.cells(), Maze::floor) > 0;
}

constexpr MistakeOn<Maze> others[] = {
    {"short-last-run", "A last run that is too short",
     "The least length of a run holds at the goal too. Accept the goal only after that many moves in a line.",
     nullptr, nullptr, stopShort},
    {"nearest-first", "Always the nearest one next",
     "The nearest key or stop may lead away from the rest. Search over all orders, with the set so far in "
     "the state.",
     nullptr, nullptr, takeNearestFirst},
    {"no-waiting", "No waiting", "Staying in a cell is a move too, where no hazard comes to it.", nullptr,
     nullptr, neverWait},
    {"start-cost", "The start's cost counted", "A cell is paid for on entry, and the start is never entered.",
     nullptr, nullptr, payForStart},
};

}  // namespace

std::vector<Mistake> mistakesOfSearch(const Maze& maze) {
  std::vector<Mistake> mistakes;
  for (const Forgetting& row : forgettings)
    mistakes.push_back(
        {row.id, row.title, row.remedy, nullptr, 4, [&row](Variant& variant) { forgetPart(row, variant); }});
  for (Mistake& mistake : mistakesOn(maze, others)) mistakes.push_back(std::move(mistake));
  return mistakes;
}

}  // namespace mazelab
