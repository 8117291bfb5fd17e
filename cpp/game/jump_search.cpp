#include "game/jump_search.h"

#include <cstdlib>

namespace mazelab::game {
namespace {

// Looks along the rows of bits of one straight direction.
template <Moves moves>
class Scanner {
 public:
  Scanner(const BitRows& open, Direction direction, Point from, Point goal)
      : lane_(open.towards(direction)),
        bytes_(lane_.bytes.data()),
        pitch_(lane_.pitch),
        index_(lane_.indexOf(from)),
        goal_(lane_.indexOf(goal)) {}

  int strideOf(Direction direction) const { return lane_.strideOf(direction); }
  void moveBy(int stride) { index_ += stride; }
  bool isOpen(int stepsAhead) const { return (ahead(index_) >> stepsAhead & 1) != 0; }

  // The steps to the next jump point or the goal, or 0 where a wall comes first.
  [[gnu::always_inline]] int scan() const {
    // A path turns just past the end of a wall at its side, or one cell sooner if it may cut the corner.
    constexpr int lead = moves == Moves::eightCut ? 1 : 0;
    constexpr int reach = BitRows::reach - 2;
    for (int at = index_;; at += reach) {
      const std::uint64_t left = ahead(at - pitch_) >> lead;
      const std::uint64_t right = ahead(at + pitch_) >> lead;
      const std::uint64_t walls = ~ahead(at) >> 1;
      const int offset =
          std::countr_zero(walls | (~left & left >> 1) | (~right & right >> 1) | std::uint64_t{1} << reach);
      if (offset == reach) continue;
      const int steps = at - index_ + offset + 1;
      if (static_cast<unsigned>(goal_ - index_ - 1) < static_cast<unsigned>(steps)) return goal_ - index_;
      return (walls >> offset & 1) != 0 ? 0 : steps;
    }
  }

 private:
  std::uint64_t ahead(int index) const { return BitRows::Lane::ahead(bytes_, index); }

  const BitRows::Lane& lane_;
  const std::uint8_t* bytes_;
  int pitch_;
  int index_;
  int goal_;
};

}  // namespace

template <Moves moves>
class JumpSearch::Expansion {
 public:
  Expansion(JumpSearch& search, std::uint32_t node)
      : search_(search),
        open_(search.layer_->open()),
        node_(node),
        here_(search.nodes_[node].cell),
        cost_(search.nodes_[node].cost) {}

  // Returns the work that it took.
  Work run() {
    const Leg leg = search_.nodes_[node_].leg;
    unsigned ways = moves == Moves::four ? 0x0F : 0xFF;
    if (node_ != 0) ways = waysOn(leg.lastDirection());
    Work work = 1;
    for (; ways != 0; ways &= ways - 1) {
      const Direction direction = std::countr_zero(ways);
      if (moves == Moves::four ? direction % 2 == 0 : direction >= straightDirections) {
        work += sweep(direction) / 8;
      } else if (const int steps = scanner(direction).scan(); steps > 0) {
        reach(stepsFrom(here_, direction, steps), {direction, steps});
      }
    }
    return work;
  }

 private:
  Scanner<moves> scanner(Direction direction) const { return {open_, direction, here_, search_.goal_}; }
  void reach(Point cell, Leg leg) { search_.reach(cell, cost_ + leg.cost(), node_, leg); }

  // The diagonal that a wall on this side opens, and that the cell before could not take as cheaply.
  unsigned cutPast(Point cell, Direction straight, Direction side) const {
    const bool cuts = moves == Moves::eightCut && !open_[cell + compass[side]] &&
                      open_[cell + compass[side] + compass[straight]];
    return cuts ? 1U << diagonalBetween(straight, side) : 0;
  }
  unsigned cutsBeside(Point cell, Direction diagonal) const {
    const auto [left, right] = partsOf(diagonal);
    return cutPast(cell, left, opposite(right)) | cutPast(cell, right, opposite(left));
  }

  unsigned waysOn(Direction arrival) const {
    unsigned ways = 1U << arrival;
    if (arrival >= straightDirections) {
      return ways | cutsBeside(here_, arrival) | 1U << partsOf(arrival).first | 1U << partsOf(arrival).second;
    }
    const BitRows::Lane& lane = open_.towards(arrival);
    const int behind = lane.indexOf(here_) - 1;
    for (const Direction side : {(arrival + 1) % 4, (arrival + 3) % 4}) {
      if constexpr (moves == Moves::eightCut) {
        ways |= cutPast(here_, arrival, side);
      } else {
        const bool isPastWall = (lane.ahead(behind + lane.indexOf(compass[side]) - lane.origin) & 3) == 2;
        const unsigned turns = 1U << side | (moves == Moves::four ? 0 : 1U << diagonalBetween(arrival, side));
        ways |= isPastWall ? turns : 0;
      }
    }
    return ways;
  }

  // Returns how many steps it went.
  int sweep(Direction direction) {
    const auto [left, right] = moves == Moves::four ? std::pair(west, east) : partsOf(direction);
    Scanner<moves> leftward = scanner(left);
    Scanner<moves> rightward = scanner(right);
    const int leftStride = leftward.strideOf(direction);
    const int rightStride = rightward.strideOf(direction);
    const int neededBeside =
        moves == Moves::eight ? 2 : static_cast<int>(moves == Moves::eightCut && !search_.layer_->squeezes());
    Point cell = here_;
    for (int steps = 1;; ++steps) {
      const int openBeside = static_cast<int>(leftward.isOpen(1)) + static_cast<int>(rightward.isOpen(1));
      leftward.moveBy(leftStride);
      rightward.moveBy(rightStride);
      cell = cell + compass[direction];
      if (!leftward.isOpen(0) || openBeside < neededBeside) return steps;
      if (cell == search_.goal_ || cutsBeside(cell, direction) != 0) {
        reach(cell, {direction, steps});
        return steps;
      }
      if (const int run = leftward.scan(); run > 0)
        reach(stepsFrom(cell, left, run), {direction, steps, left, run});
      if (const int run = rightward.scan(); run > 0)
        reach(stepsFrom(cell, right, run), {direction, steps, right, run});
    }
  }

  JumpSearch& search_;
  const BitRows& open_;
  std::uint32_t node_;
  Point here_;
  Cost cost_;
};

void JumpSearch::begin(const Layer& layer, Point from, Point to) {
  layer_ = &layer;
  goal_ = to;
  firstSlot_ += static_cast<std::uint32_t>(nodes_.size());
  if (slots_.size() != layer.extent().size() || firstSlot_ > noState - 2 * maxStates) {
    slots_.assign(layer.extent().size(), 0);
    firstSlot_ = 1;
  }
  nodes_.clear();
  // Jumps are long, so the frontier's ring is made to span more steps, in wider buckets.
  frontier_.clear(4 * stepCost);
  isRunning_ = true;
  cost_ = noCost;
  effort_ = {};
  reach(from, 0, 0, {});
}

void JumpSearch::reach(Point cell, Cost cost, std::uint32_t parent, Leg leg) {
  std::uint32_t& slot = slots_[layer_->extent().stateOf(cell)];
  if (slot < firstSlot_) {
    nodes_.push_back({cost, cell, leg, parent, false});
    slot = firstSlot_ + static_cast<std::uint32_t>(nodes_.size() - 1);
  } else if (cost < nodes_[slot - firstSlot_].cost) {
    nodes_[slot - firstSlot_] = {cost, cell, leg, parent, false};
  } else {
    return;
  }
  const Cost across = std::abs(cell.x - goal_.x);
  const Cost down = std::abs(cell.y - goal_.y);
  const Cost savedByDiagonal = layer_->moves() == Moves::four ? 0 : 2 * stepCost - diagonalCost;
  const Cost estimate = (across + down) * stepCost - std::min(across, down) * savedByDiagonal;
  frontier_.push(cost + estimate, static_cast<std::uint32_t>(across + down), slot - firstSlot_);
}

Work JumpSearch::advance() {
  Work work = 0;
  while (work < 32) {
    const State index = frontier_.pop();
    if (index == noState || nodes_[index].cell == goal_) {
      isRunning_ = false;
      if (index != noState) cost_ = nodes_[goalNode_ = index].cost;
      break;
    }
    if (std::exchange(nodes_[index].isExpanded, true)) continue;
    effort_.noteFrontier(nodes_.size() - effort_.expanded++);
    switch (layer_->moves()) {
      case Moves::four:
        work += Expansion<Moves::four>(*this, index).run();
        break;
      case Moves::eight:
        work += Expansion<Moves::eight>(*this, index).run();
        break;
      case Moves::eightCut:
      case Moves::eightAny:
        work += Expansion<Moves::eightCut>(*this, index).run();
        break;
    }
  }
  return work;
}

void JumpSearch::write(Path& path) {
  legs_.clear();
  for (std::uint32_t index = goalNode_; index != 0; index = nodes_[index].parent)
    legs_.push_back(nodes_[index].leg);
  path.begin(nodes_[0].cell, cost_ / stepCost);
  for (std::size_t index = legs_.size(); index-- > 0;) path.walk(legs_[index]);
}

}  // namespace mazelab::game
