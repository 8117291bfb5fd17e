#include "search/core_landmarks.h"

namespace mazelab {
namespace {

// A step is 577 of these exactly, and a diagonal just over 816.
constexpr Cost bearingUnit = 816;

std::int32_t inUnits(Cost cost) {
  return static_cast<std::int32_t>(std::min<Cost>(cost / bearingUnit, Bearings::far));
}

// The goal is no vertex, and may be a short cut between two gates, so it has two sets of bearings: over its
// gates, the least of distance plus cost, and the most of distance less cost.
struct GoalBearings {
  void addGate(const Bearings& gate, std::int32_t cost) {
    for (int index = 0; index < Bearings::landmarks; ++index) {
      outer.to[index] = std::min(outer.to[index], gate.to[index] + cost);
      inner.to[index] = std::max(inner.to[index], gate.to[index] - cost);
    }
  }
  Cost estimateFrom(const Bearings& place) const {
    return std::max(outer.mostBeyond(place), place.mostBeyond(inner)) * bearingUnit;
  }

  Bearings outer = Bearings::allAt(Bearings::far);
  Bearings inner = Bearings::allAt(-Bearings::far);
};

}  // namespace

CoreLandmarks::CoreLandmarks(const Contraction& graph)
    : graph_(graph),
      first_(graph.firstUncontracted),
      bearings_(graph.size() - first_, Bearings::allAt(Bearings::far)) {}

// Dijkstra's search, from vertices that are queued at their present distances.
Job CoreLandmarks::spread(int landmark, Heap queue) {
  while (!queue.empty()) {
    const QueueEntry entry = queue.top();
    queue.pop();
    const std::int32_t distance = bearings_[entry.state()].to[landmark];
    if (entry.priority != static_cast<Cost>(distance)) continue;
    for (const Hop hop : graph_.hopsFrom(first_ + entry.state())) {
      const State next = vertexOf(hop) - first_;
      const std::int32_t offered = distance + inUnits(costOf(hop));
      if (offered >= bearings_[next].to[landmark]) continue;
      bearings_[next].to[landmark] = offered;
      queue.push({static_cast<Cost>(offered), next});
    }
    co_yield 3;
  }
}

// Each landmark is the vertex farthest from those before it.
Job CoreLandmarks::build() {
  std::vector<std::int32_t> toNearest(bearings_.size(), Bearings::far);
  for (int landmark = 0; landmark < Bearings::landmarks; ++landmark) {
    const auto farthest = static_cast<State>(std::ranges::max_element(toNearest) - toNearest.begin());
    bearings_[farthest].to[landmark] = 0;
    Heap queue;
    queue.push({0, farthest});
    co_yield spread(landmark, std::move(queue));
    for (State vertex = 0; vertex < toNearest.size(); ++vertex) {
      toNearest[vertex] = std::min(toNearest[vertex], bearings_[vertex].to[landmark]);
    }
  }
}

Job CoreLandmarks::repair(std::span<const State> changed) {
  for (int landmark = 0; landmark < Bearings::landmarks; ++landmark) {
    Heap queue;
    for (const State vertex : changed) {
      if (vertex >= first_)
        queue.push({static_cast<Cost>(bearings_[vertex - first_].to[landmark]), vertex - first_});
    }
    co_yield spread(landmark, std::move(queue));
  }
}

void CoreLandmarks::cross(const Gates& gates, Cost bound, Scratch& scratch, Crossing& crossing) const {
  scratch.labels_.resize(std::max(scratch.labels_.size(), bearings_.size()));
  Scratch::Label* const labels = scratch.labels_.data();
  for (const State vertex : scratch.reached_) labels[vertex] = {};
  scratch.reached_.clear();
  Heap& queue = scratch.queue_;
  queue.clear();

  GoalBearings goal;
  for (const Hop gate : gates[1]) {
    scratch.reached_.push_back(vertexOf(gate));
    labels[vertexOf(gate)].toGoal = costOf(gate);
    goal.addGate(bearings_[vertexOf(gate)], inUnits(costOf(gate)));
  }
  const auto offer = [&](State vertex, Cost cost, State before) {
    Scratch::Label& label = labels[vertex];
    if (cost >= label.cost) return;
    if (label.cost == noCost) {
      scratch.reached_.push_back(vertex);
      label.estimate = goal.estimateFrom(bearings_[vertex]);
    }
    label.cost = cost;
    label.before = before;
    // Of two that tie, the nearer to the goal comes first.
    if (cost + label.estimate < bound)
      queue.push({cost + label.estimate, label.estimate / bearingUnit << 32 | vertex});
  };
  for (const Hop gate : gates[0]) offer(vertexOf(gate), costOf(gate), noState);

  State exit = noState;
  while (!queue.empty() && queue.top().priority < bound) {
    const QueueEntry entry = queue.top();
    queue.pop();
    const Scratch::Label label = labels[entry.state()];
    if (entry.priority != label.cost + label.estimate) continue;
    ++crossing.expanded;
    if (label.cost + label.toGoal < bound) {
      crossing.cost = bound = label.cost + label.toGoal;
      exit = entry.state();
    }
    for (const Hop hop : graph_.hopsFrom(first_ + entry.state())) {
      offer(vertexOf(hop) - first_, label.cost + costOf(hop), entry.state());
    }
  }
  for (; exit != noState; exit = labels[exit].before) crossing.vertices.push_back(exit);
  std::ranges::reverse(crossing.vertices);
}

}  // namespace mazelab
