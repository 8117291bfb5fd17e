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

// Gives each new neighbour of the cells its cost and way, and lists it. Returns the end of that list.
State* Field::spreadOneStep(std::span<const State> cells, const Exits& exits, double cost, State* out) {
  double* const costs = costs_.data();
  std::uint8_t* const ways = &ways_[0];
  const std::uint8_t* const exitsOf = exits.cells().data();
  const int width = ways_.width();
  for (const State cell : cells) {
    const unsigned open = exitsOf[cell];
#pragma GCC unroll 4
    for (Direction direction = 0; direction < straightDirections; ++direction) {
      const State next = cell + compass[direction].y * width + compass[direction].x;
      if ((open >> direction & 1) == 0 || costs[next] != noWay) continue;
      costs[next] = cost;
      ways[next] = static_cast<std::uint8_t>(opposite(direction));
      *out++ = next;
    }
  }
  return out;
}

// Where every step costs the same, breadth first.
Job Field::flood(std::vector<State> front) {
  const Exits& exits = layer_->exits();
  std::vector<State> next;
  std::size_t size = front.size();
  for (int steps = 1; size > 0; ++steps, front.swap(next)) {
    if (next.size() < straightDirections * size) next.resize(straightDirections * size);
    const double cost = steps * layer_->terrain().cheapest();
    size = spreadOneStep(std::span(front).first(size), exits, cost, next.data()) - next.data();
    co_yield static_cast<Work>(1 + size / 8);
  }
}

Job Field::run() {
  const Terrain& terrain = layer_->terrain();
  costs_.assign(terrain.extent(), noWay);
  ways_ = ByteGrid(terrain.extent(), stay);
  std::vector<State> goals;
  for (const Point goal : goals_) {
    if (layer_->fits(goal)) costs_[goals.emplace_back(ways_.stateOf(goal))] = 0;
  }
  co_yield terrain.extent().size() / 256;
  if (terrain.isUniform() && layer_->moves() == Moves::four) {
    co_yield flood(std::move(goals));
    co_return;
  }
  Wavefront<double> wavefront(terrain.cheapest());
  for (const State goal : goals) wavefront.add(goal, 0);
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
