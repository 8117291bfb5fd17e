#include "game/corner_search.h"

namespace mazelab::game {

void CornerSearch::run(const CornerHierarchy& map, Point from, Point to, bool withPath) {
  map_ = &map;
  start_ = from;
  endLegs_ = {};
  links_ = {};
  effort_ = {};
  if (const auto direct = map.corners().legBetween(from, to)) {
    endLegs_[0] = *direct;
    cost_ = direct->cost();
    return;
  }

  for (int side = 0; side < 2; ++side) {
    gates_[side].clear();
    map.corners().forEachLegFrom(side == 0 ? from : to, [&](State corner, Leg leg) {
      gates_[side].push_back({corner, leg});
    });
  }
  // In a loop of their own, these loads wait for memory together.
  for (std::vector<Gate>& side : gates_) {
    for (Gate& gate : side) gate.vertex = map.vertexAt(gate.vertex);
  }
  search_.begin(map.hierarchy());
  for (int side = 0; side < 2; ++side) {
    for (const Gate& gate : gates_[side]) search_.connect(side, gate.vertex, gate.leg.cost());
  }
  const HierarchySearch::Way& way = search_.finish(withPath);
  cost_ = way.cost;
  effort_.expanded = way.expanded;
  effort_.noteFrontier(gates_[0].size() + gates_[1].size());
  links_ = way.links;
  for (int side = 0; side < 2; ++side) {
    for (const Gate& gate : gates_[side]) {
      if (gate.vertex == way.ends[side]) endLegs_[side] = gate.leg;
    }
  }
}

void CornerSearch::write(Path& path) const {
  path.begin(start_, cost_ / stepCost);
  path.walk(endLegs_[0]);
  map_->routes().walk(links_, path);
  path.walk(endLegs_[1].reversed());
}

}  // namespace mazelab::game
