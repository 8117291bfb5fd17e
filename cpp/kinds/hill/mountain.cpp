#include "kinds/hill/mountain.h"

#include <algorithm>
#include <cmath>

#include "grid/generate/digging.h"
#include "grid/generate/noise.h"
#include "kinds/hill/hill.h"

namespace mazelab::generate {
namespace {

constexpr int mostCliffs = 5;

struct Bearing {
  double x;
  double y;

  double length() const { return std::sqrt(x * x + y * y); }
  double along(Bearing other) const { return x * other.x + y * other.y; }
  // Turned by twice the angle whose tangent is `t`.
  Bearing turned(double t) const {
    const double cosine = (1 - t * t) / (1 + t * t);
    const double sine = 2 * t / (1 + t * t);
    return {x * cosine - y * sine, x * sine + y * cosine};
  }
};

double within(double value, double least, double most) { return std::max(least, std::min(value, most)); }

// A small mountain is steep all over, and needs none.
int cliffsFor(int shorterSide) { return shorterSide < 28 ? 0 : std::min(shorterSide / 14, mostCliffs); }

class Landscape {
 public:
  explicit Landscape(Recipe& recipe)
      : extent_(recipe.extent),
        noise_(recipe.random, (extent_.width() + extent_.height()) / 7.0),
        cliffs_(cliffsFor(std::min(extent_.width(), extent_.height()))) {
    Random& random = recipe.random;
    summit_ = {static_cast<int>(extent_.width() * (0.48 + 0.1 * random.fraction())),
               static_cast<int>(extent_.height() * (0.45 + 0.1 * random.fraction()))};
    // The first pass faces away from the start, and each next lies over a third of a turn further round.
    Bearing pass = Bearing{1, 0}.turned(-0.3 * random.fraction());
    const double sense = random.chance(0.5) ? 1 : -1;
    for (int cliff = 0; cliff < cliffs_; ++cliff) {
      passes_[cliff] = {pass, random.chance(recipe.braid) ? pass.turned(-1.5 * sense) : pass};
      pass = pass.turned(sense * (2.5 + 2 * random.fraction()));
    }
  }

  Point summit() const { return summit_; }

  std::uint8_t heightAt(Point point) const {
    const Bearing offset = {2.0 * (point.x - summit_.x) / extent_.width(),
                            2.0 * (point.y - summit_.y) / extent_.height()};
    const double distance = offset.length();
    const double noise = noise_.at(point);
    const double peak = 1.04 - distance * 1.02 + noise * within(0.5 * distance, 0, 0.2);
    const double foothills = 0.03 + 0.12 * noise;
    const double smooth = within(std::max(peak, foothills), 0, 1);

    // Cliffs stand at whole numbers of `level`, and each gathers much of the rise around it into one step.
    const double level = smooth * (cliffs_ + 1);
    const auto cliff = static_cast<int>(std::lround(level));
    double lift = 0;
    if (cliff >= 1 && cliff <= cliffs_) {
      const auto [first, second] = passes_[cliff - 1];
      const double nearPass = std::max(offset.along(first), offset.along(second)) / distance;
      const double sheerness = within((0.97 - nearPass) * 8, 0, 0.6);
      lift = sheerness * (cliff + (level < cliff ? -0.5 : 0.5) - level);
    }
    return std::lround((level + lift) / (cliffs_ + 1) * Hill::highest);
  }

 private:
  Extent extent_;
  Noise noise_;
  int cliffs_;
  Point summit_;
  std::array<std::array<Bearing, 2>, mostCliffs> passes_{};
};

// From the summit down to the start, over as few cliffs as can be.
std::vector<State> easiestDescent(const ByteGrid& heights, Point summit, Point start) {
  const ByteGrid back = easiestWaysTo(
      start, heights, [&](State from, State to) { return !Hill::canStep(heights[from], heights[to]); });
  std::vector<State> trail = {heights.stateOf(summit)};
  for (Point point = summit; point != start;) {
    point = point + compass[back[point]];
    trail.push_back(heights.stateOf(point));
  }
  return trail;
}

// Where a mountain has no room, one ramp that coils inwards through every cell.
MarkedGrid coil(Extent extent) {
  constexpr std::uint8_t unset = 0xFF;
  ByteGrid heights(extent, unset);
  Point point;
  Direction direction = 1;
  for (State step = 0;; ++step) {
    heights[point] = step * Hill::highest / (extent.size() - 1);
    if (step + 1 == extent.size()) return {std::move(heights), Point{}, {point}};
    if (heights.valueOr(point + compass[direction], 0) != unset) direction = (direction + 1) % 4;
    point = point + compass[direction];
  }
}

}  // namespace

MarkedGrid mountain(Recipe& recipe) {
  const Landscape landscape(recipe);
  ByteGrid heights(recipe.extent);
  heights.forEachPoint([&](Point point) { heights[point] = landscape.heightAt(point); });
  const Point start = {0, heights.height() * 5 / 6};
  heights[start] = Hill::lowest;
  heights[landscape.summit()] = Hill::highest;

  const std::vector<State> trail = easiestDescent(heights, landscape.summit(), start);
  if (trail.size() <= Hill::highest) return coil(recipe.extent);
  // Whatever still bars the trail is banked up or cut down.
  int above = Hill::highest;
  auto stepsFromStart = static_cast<int>(trail.size());
  for (const State cell : trail) {
    heights[cell] = above = std::min(std::max<int>(heights[cell], above - 1), --stepsFromStart);
  }
  return {std::move(heights), start, {landscape.summit()}};
}

}  // namespace mazelab::generate
