#include "game/field.h"

#include "game/wavefront.h"

namespace mazelab::game {
namespace {

struct FieldLabels {
  double& at(int cell) const { return costs[cell]; }
  // The wave runs from the goals, and so a unit steps from `next` into `cell`.
  double step(int cell, int /*next*/, bool isDiagonal) const {
    return terrain->costAt(cell) * (isDiagonal ? std::numbers::sqrt2 : 1);
  }
  void noteWay(int cell, Direction direction) const { ways[cell] = static_cast<std::uint8_t>(direction); }

  const Terrain* terrain;
  double* costs;
  std::uint8_t* ways;
};

}  // namespace

Job Field::run() {
  const Terrain& terrain = layer_->terrain();
  costs_.assign(terrain.extent(), noWay);
  ways_ = ByteGrid(terrain.extent(), stay);
  Wavefront<double> wavefront(terrain.cheapest());
  for (const Point goal : goals_) {
    if (!layer_->fits(goal)) continue;
    costs_[ways_.stateOf(goal)] = 0;
    wavefront.add(ways_.stateOf(goal), 0);
  }
  co_yield terrain.extent().size() / 256;
  const FieldLabels labels{&terrain, costs_.data(), &ways_[0]};
  co_yield wavefront.spread(*layer_, labels);
}

void Field::find(std::span<const Point> goals, int size) {
  begin(goals, size);
  job_.finish();
}

void Field::begin(std::span<const Point> goals, int size) {
  layer_ = &map_.index(size).layer();
  goals_.assign(goals.begin(), goals.end());
  version_ = map_.version();
  job_ = run();
}

bool Field::advance(Work budget) {
  if (!job_.isDone() && std::exchange(version_, map_.version()) != map_.version()) job_ = run();
  return job_.advance(budget);
}

double Field::costAt(Point place) const {
  return ways_.contains(place) ? costs_[ways_.stateOf(place)] : noWay;
}

std::optional<Point> Field::next(Point place) const {
  const std::uint8_t way = ways_.valueOr(place, stay);
  return way == stay ? std::nullopt : std::optional(place + compass[way]);
}

}  // namespace mazelab::game
