#include "game/landmarks.h"

#include <cmath>

#include "game/landmark_survey.h"
#include "game/wavefront.h"

namespace mazelab::game {
namespace {

constexpr std::int32_t unreached = LandmarkSurvey::unreached;

// Into how many units a cost may be cut. Each of these times √2 is just over a whole number, so whole costs
// lose next to nothing when their steps are rounded down.
constexpr std::array<double, 6> fineCuts = {169, 99, 29, 17, 10, 5};
// A step counts as no more than this many base costs, so that a few very dear cells do not coarsen the unit.
constexpr double dearestStep = 255;

// Walls and small regions are at the top of every slope, from where opening them lowers nothing else.
constexpr Landmarks::Heights highest = [] {
  Landmarks::Heights heights{};
  heights.on.fill(Landmarks::top);
  return heights;
}();

// The cheapest cost, unless that is far below the usual ones.
double baseCostOf(const Terrain& terrain) {
  int exponents = 0;
  int count = 0;
  const State size = terrain.extent().size();
  for (State cell = 0; cell < size; cell += size / 1000 | 1) {
    if (terrain.costAt(cell) == 0) continue;
    exponents += std::ilogb(terrain.costAt(cell));
    ++count;
  }
  return std::max(terrain.cheapest(), count > 0 ? std::ldexp(1, exponents / count - 4) : 0);
}

// Labels for a wave that runs against the steps if they are `towards` its source, and else with them.
template <class Stored, int spacing, bool towards>
struct Slope {
  Stored& at(int cell) const { return first[cell * spacing]; }
  std::int32_t step(int cell, int next, bool isDiagonal) const {
    return steps[towards ? cell : next][isDiagonal ? 1 : 0];
  }
  void noteWay(int /*cell*/, Direction /*direction*/) const {}

  const Landmarks::Steps* steps;
  Stored* first;
};

}  // namespace

Landmarks::Steps Landmarks::stepsInto(State cell) const {
  const double cost = layer_.terrain().costAt(cell);
  // The nudge keeps a whole number of units whole, and is no more than the rounding of a sum of costs.
  const double units = std::min(cost != 0 ? cost : noWay, dearestStep * baseCost_) / unit_ * (1 + 1e-15);
  return {static_cast<std::uint16_t>(units), static_cast<std::uint16_t>(units * std::numbers::sqrt2)};
}

Job Landmarks::setUnit(double unit) {
  unit_ = unit;
  const State width = layer_.extent().width();
  for (State row = 0; row < layer_.extent().size(); row += width) {
    for (State cell = row; cell < row + width; ++cell) steps_[cell] = stepsInto(cell);
    co_yield 1 + width / 32;
  }
}

template <bool towards>
Job Landmarks::measure(std::span<const State> landmarks, Padded<std::int32_t>& distances) const {
  distances.assign(layer_.extent(), unreached);
  Wavefront<std::int32_t> wavefront(cheapestStep());
  for (const State cell : landmarks) wavefront.add(cell, distances[cell] = 0);
  const Slope<std::int32_t, 1, towards> labels{steps_.data(), distances.data()};
  co_yield wavefront.spread(layer_, labels);
}

Job Landmarks::build() {
  if (!isUsable()) co_return;
  const Extent& extent = layer_.extent();
  const State width = extent.width();
  LandmarkSurvey survey(layer_);
  steps_.assign(extent, {});
  co_yield extent.size() / 32;

  // Two waves find the ends of the map, and so the finest unit in which heights can span it.
  baseCost_ = baseCostOf(layer_.terrain());
  co_yield setUnit(baseCost_ / fineCuts.back());
  Padded<std::int32_t> toLandmark;
  for (int wave = 0; wave < 2; ++wave) {
    co_yield measure<true>(survey.next(), toLandmark);
    co_yield survey.note(toLandmark, true);
  }
  const double finest = fineCuts.back() * top / (survey.farthest() + 1);
  const auto cut = std::ranges::find_if(fineCuts, [&](double some) { return some <= finest; });
  co_yield setUnit(baseCost_ / (cut != fineCuts.end() ? *cut : finest >= 1 ? std::floor(finest) : finest));

  co_yield heights_.assignInSlices(extent, highest);
  Padded<std::int32_t> fromLandmark;
  for (int landmark = 0; landmark < count; ++landmark) {
    co_yield measure<true>(survey.next(), toLandmark);
    co_yield measure<false>(survey.next(), fromLandmark);
    co_yield survey.note(toLandmark, landmark == 0);
    for (State row = 0; row < extent.size(); row += width) {
      for (State cell = row; cell < row + width; ++cell) {
        if (toLandmark[cell] != unreached)
          heights_[cell].on[2 * landmark] = std::min<int>(toLandmark[cell], top);
        if (fromLandmark[cell] != unreached)
          heights_[cell].on[2 * landmark + 1] = std::max(top - fromLandmark[cell], 0);
      }
      co_yield 1 + width / 16;
    }
  }
}

// Every step that may now fall by more than it costs ends next to a changed place. Its start is lowered, and
// so on uphill.
Job Landmarks::repair(std::vector<Point> places) {
  if (!isUsable()) co_return;
  const Extent& extent = layer_.extent();
  for (const Point place : places) steps_[extent.stateOf(place)] = stepsInto(extent.stateOf(place));
  Wavefront<std::int32_t> wavefront(cheapestStep());
  for (int slope = 0; slope < 2 * count; ++slope) {
    const Slope<std::uint16_t, 2 * count, true> labels{steps_.data(), &heights_[0].on[slope]};
    for (const Point place : places) {
      Box(place).grownBy(1).within(extent).forEachPoint(
          [&](Point near) { wavefront.add(extent.stateOf(near), labels.at(extent.stateOf(near))); });
      co_yield 4;
    }
    co_yield wavefront.spread(layer_, labels);
  }
}

}  // namespace mazelab::game
