#include "game/corner_hierarchy.h"

namespace mazelab::game {
namespace {

// How far outside the box that a scan has looked at an edit may change its legs.
constexpr int editReach = 2;

// Two steps from a cell that share a part can be cut short, unless a wall may stand between two diagonals.
// Under moves 4, a leg may begin with either of its runs.
Sides sidesOf(Leg leg, Moves moves) {
  const Direction direction = leg.first.direction;
  if (moves == Moves::four) return 1 << direction | 1 << leg.lastDirection();
  if (direction < straightDirections || moves == Moves::eightCut) return 1 << direction;
  return 1 << partsOf(direction).first | 1 << partsOf(direction).second;
}

}  // namespace

Edge CornerHierarchy::addLeg(State from, State to, Leg leg) {
  routes_.addLeg(leg);
  return {from, to, leg.cost(), {sidesOf(leg, layer_.moves()), sidesOf(leg.reversed(), layer_.moves())}};
}

Job CornerHierarchy::build() {
  const std::vector<Point> cells = corners_.list();
  const auto count = static_cast<State>(cells.size());
  if (count > mostVertices || layer_.squeezes()) co_return;
  vertexAt_ = Grid<State>(layer_.extent(), noState);
  for (State index = 0; index < count; ++index) vertexAt_[cells[index]] = index;
  co_yield vertexAt_.size() / 64 + count / 8;

  std::vector<Edge> edges;
  std::vector<Box> views(count);
  for (State index = 0; index < count; ++index) {
    views[index] = corners_.forEachLegOnward(
        cells[index], [&](State corner, Leg leg) { edges.push_back(addLeg(index, vertexAt_[corner], leg)); });
    co_yield 4;
  }
  co_yield hierarchy_.build(count, edges);
  co_yield routes_.catchUp();

  cells_.resize(hierarchy_.graph().size());
  views_.resize(cells_.size());
  for (State index = 0; index < count; ++index) {
    const State vertex = vertexAt_[cells[index]] = hierarchy_.graph().numberOf[index];
    cells_[vertex] = cells[index];
    views_[vertex] = views[index].grownBy(editReach);
  }
}

// Returns false if the spare vertices have run out.
bool CornerHierarchy::addCornersAround(Point place) {
  Box(place).grownBy(1).within(vertexAt_).forEachPoint([&](Point cell) {
    if (vertexAt_[cell] != noState || !corners_.isCorner(cell)) return;
    isOutOfVertices_ = hierarchy_.graph().firstInUse == 0;
    if (isOutOfVertices_) return;
    const State vertex = vertexAt_[cell] = hierarchy_.addVertex();
    cells_[vertex] = cell;
    views_[vertex] = Box(cell).grownBy(editReach);
  });
  return !isOutOfVertices_;
}

// Whether the leg can still be walked from each of the sides that it was given.
bool CornerHierarchy::holds(Point from, Leg leg) const {
  const Leg otherWayRound(leg.second.direction, leg.second.steps, leg.first.direction, leg.first.steps);
  return corners_.canWalk(from, leg) &&
         (layer_.moves() != Moves::four || corners_.canWalk(from, otherWayRound));
}

// Removes the vertex's onward legs that are now blocked, and adds the new ones.
Work CornerHierarchy::updateLegs(State vertex) {
  ContractionRepair& edges = hierarchy_.edges();
  const Point cell = cells_[vertex];
  std::vector<State> kept;
  std::vector<State> blocked;
  for (const Arc& arc : edges.arcsOf(vertex)) {
    const bool isOnwardLeg = arc.link < firstShortcut && arc.link % 2 == 0;
    if (isOnwardLeg) (holds(cell, routes_.legOf(arc.link)) ? kept : blocked).push_back(arc.to);
  }
  for (const State other : blocked) edges.remove(vertex, other);
  if (corners_.isCorner(cell)) {
    const Box view = corners_.forEachLegOnward(cell, [&](State corner, Leg leg) {
      if (std::ranges::find(kept, vertexAt_[corner]) != kept.end()) return;
      edges.add(addLeg(vertex, vertexAt_[corner], leg));
    });
    views_[vertex].include(view.grownBy(editReach));
  }
  return static_cast<Work>(8 + kept.size() + 20 * blocked.size());
}

Job CornerHierarchy::repair(std::vector<Point> places) {
  if (!isUsable()) co_return;
  std::erase_if(places, [&](Point place) {
    const bool isSame = corners_.open()[place] == layer_.fits(place);
    if (!isSame) corners_.set(place, layer_.fits(place));
    return isSame;
  });

  std::vector<State> affected;
  for (const Point place : places) {
    if (!addCornersAround(place)) co_return;
    const State size = hierarchy_.graph().size();
    for (State vertex = hierarchy_.graph().firstInUse; vertex < size; ++vertex) {
      if (views_[vertex].contains(place)) affected.push_back(vertex);
    }
    co_yield 8 + size / 64;
  }
  std::ranges::sort(affected);
  affected.erase(std::unique(affected.begin(), affected.end()), affected.end());
  for (const State vertex : affected) co_yield updateLegs(vertex);
  co_yield hierarchy_.restore();
  co_yield routes_.catchUp();
}

}  // namespace mazelab::game
