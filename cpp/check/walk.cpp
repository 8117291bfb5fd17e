#include "check/walk.h"

namespace mazelab {

void Walk::add(const Extent& extent, Point point) {
  states.push_back(extent.contains(point) ? extent.stateOf(point) : noState);
  if (!extent.contains(point)) stray = "it leaves the board";
}

void Walk::add(const Puzzle& puzzle, const Value& place) {
  if (puzzle.extent() != nullptr) return add(*puzzle.extent(), toPoint(place, "step"));
  try {
    states.push_back(puzzle.stateAt(place, "entry"));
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
    ruling.fault = states[0] == question.start ? "the start is a dead end" : "it does not begin at the start";
    return ruling;
  }
  for (ruling.legal = 1; ruling.legal < states.size(); ++ruling.legal) {
    const State from = states[ruling.legal - 1];
    const State to = states[ruling.legal];
    const Cost step = question.costOfStep(from, to);
    if (step == noCost) {
      ruling.fault = to == noState ? walk.stray
                     : to == from  ? "it stays where it is"
                                   : question.rulebook.whyNoStep(question, from, to);
      break;
    }
    ruling.cost += step;
  }
  ruling.endsAtGoal = question.isGoal(states[ruling.legal - 1]);
  return ruling;
}

std::size_t firstStepAstray(std::span<const State> states, Cost best, const Question& question) {
  // A walk that has left the shortest paths never returns to one, so halving finds the step. A few guided
  // searches cost less than the distance to each of a large lock's codes.
  std::size_t low = 0;
  for (std::size_t high = states.size() - 1; low < high;) {
    const std::size_t middle = (low + high) / 2;
    Cost total = question.bestFrom(states[middle]).cost;
    for (std::size_t step = 0; step < middle; ++step)
      total += question.costOfStep(states[step], states[step + 1]);
    if (total == best) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

JudgedPath judgedPath(const Walk& walk, const Ruling& ruling) {
  JudgedPath path{{walk.states.begin(), std::ranges::find(walk.states, noState)}};
  if (!ruling.fault.empty()) path.fault = Fault{ruling.legal, ruling.fault};
  return path;
}

std::string sayStep(std::span<const State> states, std::size_t step, Namer nameOf) {
  const bool arrives = states[step] != noState;
  return concat({"Step ", step, ", from ", nameOf(states[step - 1]), arrives ? " to " : "",
                 arrives ? nameOf(states[step]) : "", ","});
}

std::string sayFault(const Walk& walk, const Ruling& ruling, Namer nameOf) {
  return concat({ruling.legal == 0 ? "The path" : sayStep(walk.states, ruling.legal, nameOf),
                 " is illegal: ", ruling.fault, "."});
}

}  // namespace mazelab
