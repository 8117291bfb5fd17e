#include "check/variant.h"

#include "search/goals.h"

namespace mazelab {
namespace {

struct Step {
  Move move;
  State state;
  Cost cost;
};

// On a grid a move is its direction, and the four straight ones come in every order.
void visitByDirection(const Variant& variant, State from, Space::Visitor visit) {
  std::array<Direction, 8> directions = {0, 1, 2, 3, 4, 5, 6, 7};
  for (int left = straightDirections, digits = variant.form / 2; left > 1; digits /= left--)
    std::swap(directions[left - 1], directions[left - 1 - digits % left]);
  std::array<Step, 8> steps;
  steps.fill({.cost = noCost});
  variant.truth.forEachMove(from, [&](Move move, State next, Cost cost) {
    if (move < steps.size()) return void(steps[move] = {move, next, cost});
    visit(move, next, cost);
  });
  for (const Direction direction : directions) {
    if (const Step& step = steps[direction]; step.cost != noCost) visit(step.move, step.state, step.cost);
  }
}

// The second order is the reverse, and the next two swap each pair: on a lock, down comes before up.
void visitAsListed(const Variant& variant, State from, Space::Visitor visit) {
  const int order = variant.form / 2;
  std::vector<Step> steps;
  variant.truth.forEachMove(from, [&](Move move, State next, Cost cost) {
    steps.push_back({move, next, cost});
  });
  for (std::size_t count = 0; count < steps.size(); ++count) {
    const std::size_t index = order % 2 == 0 ? count : steps.size() - 1 - count;
    const Step& step = steps[order >= 2 && (index ^ 1) < steps.size() ? index ^ 1 : index];
    visit(step.move, step.state, step.cost);
  }
}

class Bound final : public Observer {
 public:
  explicit Bound(Cost dearest) : dearest_(dearest) {}
  Order expand(State /*state*/, Cost cost, State /*parent*/) override {
    return cost > dearest_ ? Order::stop : Order::proceed;
  }

 private:
  Cost dearest_;
};

}  // namespace

Variant::Variant(const Question& asked, const Mistake& mistake, int chosenForm)
    : question(asked),
      truth(*asked.space),
      form(chosenForm),
      // A bent grid may have shortcuts that its estimate overlooks; a bent lock has none, and can be huge.
      method(asked.puzzle.grid() != nullptr || !truth.whyEstimateOvershoots.empty() ? Algorithm::dijkstra
                                                                                    : Algorithm::astar) {
  starts = truth.starts;
  goals = truth.goals;
  unit = truth.unit;
  isSparse = truth.isSparse;
  if (asked.rulebook.hasEqualSteps) method = Method(Algorithm::bfs);
  mistake.bend(*this);
  mostStates = copies * truth.mostStates;
  statesArePlaces = truth.statesArePlaces && copies == 1;
}

Outcome Variant::search(double bound) const {
  if (ownSearch) return ownSearch();
  const bool isBounded = bound != noWay && !onlyReorders;
  if (!isBounded && !truth.deepens) return method.run(*this, starts, question.solver.scratch);
  Bound observer(isBounded ? unit.of(std::max(bound, 0.0)) : noCost);
  const auto begun = method.begin(*this, starts, question.solver.scratch, observer);
  // Where the states need not fit in memory, a mistaken search is followed only so far.
  constexpr std::uint64_t mostAmongCountless = 100'000;
  if (begun->outcome.status == Status::running)
    begun->advance(truth.deepens ? mostAmongCountless : Search::unlimited);
  return std::move(begun->outcome);
}

bool Variant::isGoal(State state) const {
  return goals.empty() ? truth.isGoal(state) : Goals(goals).contains(state);
}

void Variant::forEachMove(State from, Visitor visit) const {
  if (!moves) return truth.forEachMove(from, visit);
  if (!marksWhenQueued) return moves(from, visit);
  moves(from, [&](Move move, State next, Cost cost) {
    if (!question.solver.scratch.tree.reached(next)) visit(move, next, cost);
  });
}

void reorder(Variant& variant) {
  const bool isGrid = variant.question.puzzle.grid() != nullptr;
  variant.onlyReorders = variant.scatters = true;
  variant.applies = isGrid || variant.form < 8;
  variant.moves = [&variant, isGrid](State from, Space::Visitor visit) {
    (isGrid ? visitByDirection : visitAsListed)(variant, from, visit);
  };
}

}  // namespace mazelab
