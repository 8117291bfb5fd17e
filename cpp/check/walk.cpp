#include "check/walk.h"

namespace mazelab {

void Walk::add(const Extent& extent, Point point) {
  states.push_back(extent.contains(point) ? extent.stateOf(point) : noState);
  if (!extent.contains(point)) stray = "it leaves the board";
}

void Walk::add(const Puzzle& puzzle, const Value& place) {
  if (puzzle.extent() != nullptr) return add(*puzzle.extent(), toPoint(place, "step"));
  try {
    states.push_back(puzzle.stateAt(place, "step"));
  } catch (const Error& error) {
    states.push_back(noState);
    if (stray.empty()) stray = error.message;
  }
}

Ruling ruleOn(const Walk& walk, const Question& question) {
  const std::vector<State>& states = walk.states;
  Ruling ruling;
  if (states.empty()) return ruling;
  if (!question.isStart(states[0])) {
    ruling.fault = "it does not begin at the start";
    return ruling;
  }
  for (ruling.legal = 1; ruling.legal < states.size(); ++ruling.legal) {
    const State from = states[ruling.legal - 1];
    const State to = states[ruling.legal];
    const Cost step = costOfMove(*question.route.space, from, to);
    if (step == noCost) {
      ruling.fault = to == noState ? walk.stray
                     : to == from  ? "it stays where it is"
                                   : question.puzzle.whyNoMove(from, to, question.options);
      break;
    }
    ruling.cost += step;
  }
  ruling.endsAtGoal = question.isGoal(states[ruling.legal - 1]);
  return ruling;
}

std::size_t firstStepAstray(std::span<const State> states, const Question& question) {
  const std::vector<Cost> remaining = question.remaining();
  Cost budget = noCost;
  for (const State source : question.route.sources) budget = std::min(budget, remaining[source]);
  std::size_t step = 0;
  for (; step < states.size(); ++step) {
    const Cost spent = step == 0 ? 0 : costOfMove(*question.route.space, states[step - 1], states[step]);
    if (spent > budget || remaining[states[step]] != budget - spent) break;
    budget -= spent;
  }
  return step;
}

Value toValue(const Walk& walk, const Ruling& ruling) {
  Value fault;
  if (!ruling.fault.empty()) fault.set("step", ruling.legal).set("reason", ruling.fault);
  std::vector<State> shown = walk.states;
  shown.erase(std::ranges::find(shown, noState), shown.end());
  Value value;
  value.set("states", std::move(shown)).set("fault", std::move(fault));
  return value;
}

}  // namespace mazelab
