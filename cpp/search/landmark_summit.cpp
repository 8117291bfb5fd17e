#include "search/landmark_summit.h"

namespace mazelab {

LandmarkSummit::LandmarkSummit(const Contraction& graph)
    : Summit(graph, graph.firstInCore),
      start_(graph.size() - first()),
      goal_(start_ + 1),
      toGoal_(size(), beyondAnyPath),
      bearings_(start_ * landmarks) {
  mostStates = size();
  std::vector<Cost> toNearest(start_, noCost);
  State landmark = 0;
  // Each landmark is the vertex farthest from those before it.
  for (std::size_t index = 0; index < landmarks; ++index) {
    bestFirst({.starts = {&landmark, 1}, .ranking = byCostAlone, .isExhaustive = true}, scratch_);
    for (State state = 0; state < start_; ++state) {
      const Cost cost = scratch_.tree.reached(state) ? scratch_.tree.costOf(state) : beyondAnyPath;
      bearings_[state * landmarks + index] = static_cast<std::int64_t>(cost);
      toNearest[state] = std::min(toNearest[state], cost);
    }
    landmark = static_cast<State>(std::ranges::max_element(toNearest) - toNearest.begin());
  }
}

void LandmarkSummit::forEachMove(State state, Visitor visit) const {
  const SearchTree& tree = scratch_.tree;
  const Cost soFar = tree.costOf(state);
  const bool isStart = state == start_;
  for (const Hop hop : isStart ? fromStart_ : graph_.hopsFrom(first() + state)) {
    const State next = vertexOf(hop) - (isStart ? 0 : first());
    const Cost cost = soFar + costOf(hop);
    if (tree.improves(next, cost) && cost < bound_) visit(0, next, costOf(hop));
  }
  if (soFar + toGoal_[state] < bound_) visit(0, goal_, toGoal_[state]);
}

Cost LandmarkSummit::estimate(State from) const {
  if (from >= start_) return 0;
  const std::int64_t* const bearings = &bearings_[from * landmarks];
  std::int64_t most = 0;
  for (std::size_t index = 0; index < landmarks; ++index) {
    most = std::max(most, std::max(beyond_[index] - bearings[index], bearings[index] - before_[index]));
  }
  return most;
}

void LandmarkSummit::findCrossing(const Gates& gates, Cost bound, Outcome& crossing) {
  for (const Hop gate : ofGoal_) toGoal_[vertexOf(gate)] = beyondAnyPath;
  fromStart_ = gates[0];
  ofGoal_ = gates[1];
  bound_ = bound;
  // The goal is no vertex, and may be a short cut between two gates: so it has no one distance from a
  // landmark.
  beyond_.fill(2 * beyondAnyPath);
  before_.fill(-beyond_[0]);
  for (const Hop gate : gates[1]) {
    toGoal_[vertexOf(gate)] = costOf(gate);
    const auto cost = static_cast<std::int64_t>(costOf(gate));
    const std::int64_t* const bearings = &bearings_[vertexOf(gate) * landmarks];
    for (std::size_t index = 0; index < landmarks; ++index) {
      beyond_[index] = std::min(beyond_[index], bearings[index] + cost);
      before_[index] = std::max(before_[index], bearings[index] - cost);
    }
  }
  crossing = bestFirst({.starts = {&start_, 1}}, scratch_);
  if (!crossing.found()) return;
  crossing.path.pop_back();
  crossing.path.erase(crossing.path.begin());
}

}  // namespace mazelab
