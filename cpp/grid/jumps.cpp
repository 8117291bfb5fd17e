#include "grid/jumps.h"

#include <utility>

#include "grid/grid_moves.h"
#include "search/rules.h"

namespace mazelab {
namespace {

constexpr int signOf(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

Direction directionOf(Point offset) {
  constexpr std::array<std::uint8_t, 9> bySigns = {7, 0, 4, 3, 0, 1, 6, 2, 5};
  return bySigns[3 * signOf(offset.y) + signOf(offset.x) + 4];
}

}  // namespace

bool Jumps::sweeps(Direction direction) const {
  return moves_ == Moves::four ? direction % 2 == 0 : direction >= straightDirections;
}

// Whether a wall on this side opens a diagonal that the cell before could not take as cheaply.
bool Jumps::cutsCorner(Point here, Direction straight, Direction side) const {
  return cutsCorners(moves_) && !open_[here + compass[side]] &&
         open_[here + compass[side] + compass[straight]];
}

unsigned Jumps::waysOn(Point here, Direction arrival) const {
  unsigned ways = 1U << arrival;
  if (arrival >= straightDirections) {
    const auto [left, right] = partsOf(arrival);
    if (cutsCorner(here, left, opposite(right))) ways |= 1U << diagonalBetween(left, opposite(right));
    if (cutsCorner(here, right, opposite(left))) ways |= 1U << diagonalBetween(right, opposite(left));
    return ways | 1U << left | 1U << right;
  }
  if (sweeps(arrival)) return ways | 1U << east | 1U << west;
  for (const Direction side : {(arrival + 1) % 4, (arrival + 3) % 4}) {
    const unsigned diagonal = moves_ == Moves::four ? 0 : 1U << diagonalBetween(arrival, side);
    if (cutsCorner(here, arrival, side)) ways |= diagonal;
    if (!cutsCorners(moves_) && !open_[here + compass[side] - compass[arrival]]) {
      ways |= 1U << side | diagonal;
    }
  }
  return ways;
}

int Jumps::scan(Point from, Direction direction) const {
  const BitRows::Lane& lane = open_.towards(direction);
  const int first = lane.indexOf(from) + 1;
  // A path turns just past the end of a wall at its side, or one cell sooner if it may cut the corner.
  const int lag = cutsCorners(moves_) ? 0 : 1;
  for (int at = first;; at += BitRows::reach) {
    const std::uint64_t left = lane.ahead(at - lag - lane.pitch);
    const std::uint64_t right = lane.ahead(at - lag + lane.pitch);
    const std::uint64_t walls = ~lane.ahead(at);
    const std::uint64_t turns = (~left & left >> 1) | (~right & right >> 1);
    const std::uint64_t stops = (walls | turns | goals_.towards(direction).ahead(at)) & BitRows::inReach;
    if (stops == 0) continue;
    const int offset = std::countr_zero(stops);
    return (walls >> offset & 1) != 0 ? 0 : at - first + offset + 1;
  }
}

int Jumps::sweep(Point from, Direction direction) const {
  const auto [left, right] = moves_ == Moves::four ? std::pair(west, east) : partsOf(direction);
  int steps = 0;
  for (Point here = from; canMove(open_, here, direction, moves_);) {
    here = here + compass[direction];
    ++steps;
    if (goals_[here] || cutsCorner(here, left, opposite(right)) || cutsCorner(here, right, opposite(left)) ||
        scan(here, left) != 0 || scan(here, right) != 0) {
      return steps;
    }
  }
  return 0;
}

void Jumps::forEachMove(State state, const auto& visit) const {
  const Point here = extent_.pointOf(state);
  const State parent = tree_.parentOf(state);
  unsigned ways = moves_ == Moves::four ? 0x0F : 0xFF;
  if (parent != noState) ways = waysOn(here, directionOf(here - extent_.pointOf(parent)));
  for (; ways != 0; ways &= ways - 1) {
    const Direction direction = std::countr_zero(ways);
    const int steps = sweeps(direction) ? sweep(here, direction) : scan(here, direction);
    if (steps == 0) continue;
    visit(direction, state + steps * extent_.strideOf(direction),
          steps * (direction < straightDirections ? stepCost : diagonalCost));
  }
}

Cost Jumps::distance(State from, State to) const {
  return distanceBetween(extent_.pointOf(from), extent_.pointOf(to), heuristic_);
}

void Jumps::toPlaces(std::vector<State>& path) const {
  for (const State turn : std::exchange(path, {})) {
    if (path.empty()) path.push_back(turn);
    const int stride = extent_.strideOf(directionOf(extent_.pointOf(turn) - extent_.pointOf(path.back())));
    while (path.back() != turn) path.push_back(path.back() + stride);
  }
}

std::unique_ptr<Space> Jumps::between(std::span<const State> starts, std::span<const State> goals) const {
  return spaceOf(*this, starts, goals);
}

}  // namespace mazelab
