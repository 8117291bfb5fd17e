#include "game/terrain_search.h"

#include <cstdlib>

namespace mazelab::game {
namespace {

// A way that wins only by the rounding of its sum does not count.
constexpr double clearlyLess = 1 - 1e-14;
// For the cheapest step. Costs that differ by less than one of these tie.
constexpr Cost prioritiesPerStep = Cost{1} << 34;

}  // namespace

// At least what it costs from here to the goal, and from the start to here.
[[gnu::always_inline]] inline std::array<double, 2> TerrainSearch::estimatesAt(State cell,
                                                                               Point place) const {
  const auto overOpenGround = [&](Point end) {
    const int across = std::abs(place.x - end.x);
    const int down = std::abs(place.y - end.y);
    return (across + down - std::min(across, down) * savedByDiagonal_) * cheapest_;
  };
  std::array<double, 2> estimates = {overOpenGround(sides_[1].end), overOpenGround(sides_[0].end)};
  if (landmarks_ != nullptr) {
    const Landmarks::Heights& here = landmarks_->heightsOf(cell);
    estimates[0] =
        std::max(estimates[0], here.fallTo(landmarks_->heightsOf(sides_[1].endCell)) * landmarks_->unit());
    estimates[1] =
        std::max(estimates[1], landmarks_->heightsOf(sides_[0].endCell).fallTo(here) * landmarks_->unit());
  }
  return estimates;
}

[[gnu::always_inline]] inline void TerrainSearch::reach(int side, State cell, Point place, double cost,
                                                        Direction arrival) {
  reached_.push_back(cell);
  costs_[cell][side] = cost;
  arrivals_[cell][side] = static_cast<std::uint8_t>(arrival);
  if (cost + costs_[cell][1 - side] < best_) {
    best_ = cost + costs_[cell][1 - side];
    meeting_ = cell;
  }
  const std::array<double, 2> estimates = estimatesAt(cell, place);
  if (cost + estimates[side] >= best_ * clearlyLess) return;
  const double priority = (cost + (estimates[side] - estimates[1 - side]) / 2) * prioritiesPerCost_ + 0.5;
  const Point ahead = sides_[1 - side].end - place;
  // Past what a priority holds, the bits of a double still rank as it does.
  sides_[side].frontier.push(
      priority < 0x1p62 ? static_cast<std::int64_t>(priority) : std::bit_cast<Cost>(priority),
      std::abs(ahead.x) + std::abs(ahead.y), cell);
  ++sides_[side].queued;
}

void TerrainSearch::begin(const Layer& layer, const Landmarks* landmarks, Point from, Point to) {
  const Extent& extent = layer.extent();
  layer_ = &layer;
  landmarks_ = landmarks;
  exits_ = layer.exits().cells().data();
  strides_ = stridesOf(extent);
  cheapest_ = layer.terrain().cheapest();
  savedByDiagonal_ = layer.moves() == Moves::four ? 0 : 2 - std::numbers::sqrt2;
  prioritiesPerCost_ = prioritiesPerStep / cheapest_;
  if (arrivals_.empty()) {
    costs_.assign(extent, {noWay, noWay});
    arrivals_.resize(extent.size());
  }
  for (const State cell : reached_) costs_[cell] = {noWay, noWay};
  reached_.clear();
  best_ = noWay;
  isRunning_ = true;
  effort_ = {};
  sides_[0].end = from;
  sides_[1].end = to;
  for (Side& side : sides_) {
    side.endCell = extent.stateOf(side.end);
    side.frontier.clear(prioritiesPerStep);
    side.queued = 0;
    side.lastPriority = 0;
  }
  for (int side = 0; side < 2; ++side) reach(side, sides_[side].endCell, sides_[side].end, 0, 0);
}

// Returns false once no better way can be left.
template <int directions>
bool TerrainSearch::expandNext(int side) {
  const State cell = sides_[side].frontier.pop();
  if (cell == noState) return false;
  --sides_[side].queued;
  if (arrivals_[cell][side] >= expandedFlag) return true;
  arrivals_[cell][side] += expandedFlag;
  const Point place = layer_->extent().pointOf(cell);
  const std::array<double, 2>* const known = &costs_[cell];
  const double cost = (*known)[side];
  const std::array<double, 2> estimates = estimatesAt(cell, place);
  sides_[side].lastPriority = cost + (estimates[side] - estimates[1 - side]) / 2;
  if (sides_[0].lastPriority + sides_[1].lastPriority >= best_ * clearlyLess) return false;
  if (cost + estimates[side] >= best_ * clearlyLess) return true;
  ++effort_.expanded;

  // All neighbours are compared without a branch, as nothing predicts which will improve.
  const double* const ground = &layer_->terrain().costs()[cell];
  std::array<double, directions> offered;
  unsigned improved = 0;
#pragma GCC unroll 8
  for (Direction direction = 0; direction < directions; ++direction) {
    const double entered = ground[side == 0 ? strides_[direction] : 0];
    offered[direction] = cost + entered * (direction < straightDirections ? 1 : std::numbers::sqrt2);
    improved |= static_cast<unsigned>(offered[direction] < known[strides_[direction]][side] * clearlyLess)
                << direction;
  }
  for (improved &= exits_[cell]; improved != 0; improved &= improved - 1) {
    const Direction direction = std::countr_zero(improved);
    reach(side, cell + strides_[direction], place + compass[direction], offered[direction], direction);
  }
  return true;
}

Work TerrainSearch::advance() {
  const int side = sides_[1].queued < sides_[0].queued ? 1 : 0;
  effort_.noteFrontier(sides_[0].queued + sides_[1].queued);
  const bool hasDiagonals = layer_->moves() != Moves::four;
  Work work = 0;
  for (; work < 32 && isRunning_; ++work)
    isRunning_ = hasDiagonals ? expandNext<8>(side) : expandNext<straightDirections>(side);
  return work;
}

void TerrainSearch::write(Path& path) {
  steps_.clear();
  for (int side = 0; side < 2; ++side) {
    for (State cell = meeting_; cell != sides_[side].endCell;) {
      const Direction arrival = arrivals_[cell][side] % expandedFlag;
      steps_.push_back(side == 0 ? arrival : opposite(arrival));
      cell -= strides_[arrival];
    }
    if (side == 0) std::ranges::reverse(steps_);
  }
  path.begin(sides_[0].end, steps_.size());
  for (const Direction step : steps_) path.walk(step, 1);
}

}  // namespace mazelab::game
