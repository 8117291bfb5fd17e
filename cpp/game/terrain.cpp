#include "game/terrain.h"

#include <algorithm>

namespace mazelab::game {
namespace {

bool isOpenCost(double cost) { return (cost >= Terrain::leastCost) & (cost <= Terrain::greatestCost); }

void checkCost(double cost, Point cell) {
  if (isOpenCost(cost) || cost == 0 || cost == noWay) return;
  fail("bad-board",
       {"the cost at (", cell.x, ", ", cell.y, ") must be 0 for a wall, or a number from 1e-100 to 1e100"});
}

// The cost of more than half of the open cells, if there is one, by Boyer and Moore's vote.
template <class Number>
Number majorityOf(std::span<const Number> costs, const std::uint8_t* open) {
  Number leader = 0;
  int lead = 0;
  for (State cell = 0; cell < costs.size(); ++cell) {
    if (open[cell] == 0) continue;
    if (lead == 0) leader = costs[cell];
    lead += costs[cell] == leader ? 1 : -1;
  }
  return leader;
}

}  // namespace

Terrain::Terrain(const Extent& extent, std::span<const double> costs) : open_(extent) {
  if (costs.size() != extent.size()) {
    fail("bad-board", {"a map of ", extent.width(), "×", extent.height(), " needs ", extent.size(),
                       " costs, not ", costs.size()});
  }
  for (State cell = 0; cell < costs.size(); ++cell) {
    open_[cell] = isOpenCost(costs[cell]) ? 1 : 0;
    if (open_[cell] == 0 && costs[cell] != 0) checkCost(costs[cell], extent.pointOf(cell));
  }
  load(costs);
}

Terrain::Terrain(const ByteGrid& costs) : open_(costs) {
  std::uint8_t* const open = &open_[0];
  for (State cell = 0, size = costs.size(); cell < size; ++cell) open[cell] = open[cell] != 0 ? 1 : 0;
  load(std::span(costs.cells()));
}

template <class Number>
void Terrain::load(std::span<const Number> costs) {
  const std::uint8_t* const open = open_.cells().data();
  const std::size_t firstOpen = std::find(open, open + costs.size(), 1) - open;
  if (firstOpen == costs.size()) return;
  const auto takeAsUsual = [&](Number usual) {
    State count = 0;
    State unusual = 0;
    for (State cell = 0; cell < costs.size(); ++cell) {
      count += open[cell];
      unusual += open[cell] & static_cast<int>(costs[cell] != usual);
    }
    usual_ = cheapest_ = usual;
    openCount_ = count;
    unusual_ = unusual;
  };
  takeAsUsual(costs[firstOpen]);
  if (isUniform()) return;
  takeAsUsual(majorityOf(costs, open));
  costs_.assign(open_, 0);
  for (State cell = 0; cell < costs.size(); ++cell) {
    if (open[cell] != 0) cheapest_ = std::min(cheapest_, costs_[cell] = costs[cell]);
  }
}

void Terrain::spellOutCosts() {
  costs_.assign(open_, 0);
  for (State cell = 0; cell < open_.size(); ++cell) costs_[cell] = open_[cell] * usual_;
}

bool Terrain::set(Point cell, double cost) {
  if (!open_.contains(cell)) fail("off-map", {"(", cell.x, ", ", cell.y, ") is off the map"});
  checkCost(cost, cell);
  if (cost == noWay) cost = 0;
  const State state = open_.stateOf(cell);
  const double before = costAt(state);
  if (cost == before) return false;

  const auto isUnusual = [&](double some) { return static_cast<State>(some != 0 && some != usual_); };
  if (isUnusual(cost) != 0 && costs_.empty()) spellOutCosts();
  if (cost != 0) cheapest_ = std::min(cheapest(), cost);
  unusual_ += isUnusual(cost) - isUnusual(before);
  openCount_ -= open_[state];
  open_[state] = cost != 0 ? 1 : 0;
  openCount_ += open_[state];
  if (!costs_.empty()) costs_[state] = cost;
  return true;
}

}  // namespace mazelab::game
