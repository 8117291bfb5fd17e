#include <utility>

#include "kinds/maze/rules/routes.h"
#include "search/numbering.h"

namespace mazelab {

Routes::Routes(const MazeRules& rules, Scratch& scratch)
    : rules_(rules),
      frontier_(scratch.frontier),
      lastSettled_(rules.steps.size(), noState),
      isOfInterest_(rules.steps.size()) {
  for (const Aim::Target& target : rules.aim.targets) isOfInterest_[target.cell] = 1;
  for (const Place end : rules.aim.ends) isOfInterest_[end] = 1;
}

bool Routes::isBeaten(const Route& route) const {
  for (State label = lastSettled_[route.cell]; label != noState; label = labels_[label].earlier) {
    if ((labels_[label].route.needs & ~route.needs) == 0) return true;
  }
  return false;
}

[[gnu::flatten]] bool Routes::search(Place source, ItemSet keys, const auto& onSettled) {
  const Maze& maze = rules_.steps.maze();
  const std::size_t mostLabels =
      std::min<std::size_t>(Numbering::mostStates / 2, 4096 + 64 * std::size_t{maze.cells.size()});
  for (const Label& label : labels_) lastSettled_[label.route.cell] = noState;
  labels_.assign(1, {{source}, noState});
  frontier_.clear(Ranking::whole * rules_.steps.unit().one);
  // Where all steps cost the same, labels are made in the order of their costs, and are settled as they are
  // made.
  const bool isInOrder = rules_.steps.hasEqualCosts();
  const auto settle = [&](State label) {
    labels_[label].earlier = std::exchange(lastSettled_[labels_[label].route.cell], label);
  };
  if (isInOrder) settle(0);
  for (State label = 0; label < labels_.size(); label = isInOrder ? label + 1 : frontier_.pop()) {
    Route route = labels_[label].route;
    if (!isInOrder && isBeaten(route)) continue;
    if (!isInOrder) settle(label);
    if (isOfInterest_[route.cell] != 0) {
      if (onSettled(label)) return true;
      route.passedKeys |= keyAt(maze, route.cell);
      route.passedStops |= rules_.aim.stopAt(route.cell);
    }
    rules_.steps.forEachMove(route.cell, [&](Move, Place cell, Cost cost) {
      const Route next{cell, route.cost + cost, route.needs | lockAt(maze, cell), route.passedKeys,
                       route.passedStops};
      if ((next.needs & ~keys) != 0 || isBeaten(next)) return;
      const auto added = static_cast<State>(labels_.size());
      labels_.push_back({next, label});
      isInOrder ? settle(added) : frontier_.push(Ranking::whole * next.cost, ~added, added);
    });
    if (labels_.size() > mostLabels) return false;
  }
  return true;
}

std::optional<std::vector<Routes::Route>> Routes::from(Place source) {
  std::vector<Route> routes;
  const bool isComplete = search(source, rules_.aim.allKeys, [&](State label) {
    routes.push_back(labels_[label].route);
    return false;
  });
  return isComplete ? std::optional(std::move(routes)) : std::nullopt;
}

void Routes::extend(std::vector<Place>& path, Place to, ItemSet keys) {
  search(path.back(), keys, [&](State label) {
    if (labels_[label].route.cell != to) return false;
    const auto joint = static_cast<std::ptrdiff_t>(path.size());
    for (; label != 0; label = labels_[label].parent) path.push_back(labels_[label].route.cell);
    std::reverse(path.begin() + joint, path.end());
    return true;
  });
}

}  // namespace mazelab
