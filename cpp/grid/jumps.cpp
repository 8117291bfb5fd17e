#include "grid/jumps.h"

#include <utility>

#include "grid/grid_moves.h"
#include "grid/leg.h"
#include "search/rules.h"

namespace mazelab {
namespace {

constexpr int signOf(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

Direction directionOf(Point offset) {
  constexpr std::array<std::uint8_t, 9> bySigns = {7, 0, 4, 3, 0, 1, 6, 2, 5};
  return bySigns[3 * signOf(offset.y) + signOf(offset.x) + 4];
}

// Looks along one straight direction. It holds all that it reads, so that a sweep keeps that in registers.
struct Scanner {
  Scanner(const BitRows& openBits, const BitRows& goalBits, Moves moves, Point from, Direction direction)
      : open(openBits.towards(direction).bytes.data()),
        goals(goalBits.towards(direction).bytes.data()),
        pitch(openBits.towards(direction).pitch),
        lag(cutsCorners(moves) ? 0 : 1),
        index(openBits.towards(direction).indexOf(from)) {}

  int openAt(int offset) const { return static_cast<int>(BitRows::Lane::ahead(open, index + offset) & 1); }
  bool isAtGoal() const { return (BitRows::Lane::ahead(goals, index) & 1) != 0; }

  // The steps to the next jump point, or 0 where a wall comes first.
  [[gnu::always_inline]] int scan() const {
    for (int at = index + 1;; at += BitRows::reach) {
      const std::uint64_t left = BitRows::Lane::ahead(open, at - lag - pitch);
      const std::uint64_t right = BitRows::Lane::ahead(open, at - lag + pitch);
      const std::uint64_t walls = ~BitRows::Lane::ahead(open, at);
      const std::uint64_t turns = (~left & left >> 1) | (~right & right >> 1);
      const std::uint64_t stops = (walls | turns | BitRows::Lane::ahead(goals, at)) & BitRows::inReach;
      if (stops == 0) continue;
      const int offset = std::countr_zero(stops);
      return (walls >> offset & 1) != 0 ? 0 : at - index + offset;
    }
  }

  const std::uint8_t* open;
  const std::uint8_t* goals;
  int pitch;
  // A path turns just past the end of a wall at its side, or one cell sooner if it may cut the corner.
  int lag;
  int index;
};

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

int Jumps::sweep(Point from, Direction direction) const {
  const auto [left, right] = moves_ == Moves::four ? std::pair(west, east) : partsOf(direction);
  Scanner one(open_, goals_, moves_, from, left);
  Scanner other(open_, goals_, moves_, from, right);
  const int oneStep = open_.towards(left).strideOf(direction);
  const int otherStep = open_.towards(right).strideOf(direction);
  const int neededBeside = moves_ == Moves::eight ? 2 : moves_ == Moves::eightCut ? 1 : 0;
  const bool mayCut = cutsCorners(moves_);
  for (int steps = 1; one.openAt(oneStep) != 0 && one.openAt(1) + other.openAt(1) >= neededBeside; ++steps) {
    one.index += oneStep;
    other.index += otherStep;
    if (one.isAtGoal() || one.scan() != 0 || other.scan() != 0) return steps;
    if (!mayCut) continue;
    const Point here = stepsFrom(from, direction, steps);
    if (cutsCorner(here, left, opposite(right)) || cutsCorner(here, right, opposite(left))) return steps;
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
    const int steps =
        sweeps(direction) ? sweep(here, direction) : Scanner(open_, goals_, moves_, here, direction).scan();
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
