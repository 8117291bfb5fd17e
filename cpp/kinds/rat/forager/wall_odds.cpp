#include "kinds/rat/forager/wall_odds.h"

#include <algorithm>

namespace mazelab::rat {
namespace {

constexpr float usualRate = 0.45F;

int parityOf(Point point) { return (point.x & 1) + 2 * (point.y & 1); }

// For each line of the map, the share of the maze's possible places in which it lies within the outer wall.
// The lines from `least` to `most` hold open cells.
void boundLines(std::vector<float>& lines, int size, int least, int most, bool walled) {
  constexpr float gapInOuterWall = 0.15F;
  const int first = most - size + 2;
  const int last = least - 1;
  std::ranges::fill(lines, 0.0F);
  for (int line = most - size + 1; line < least + size; ++line) {
    const int places = std::min(last, line - 1) - std::max(first, line - size + 2) + 1;
    lines[line] = !walled ? 1 : places > 0 ? static_cast<float>(places) / (last - first + 1) : gapInOuterWall;
  }
}

}  // namespace

WallOdds::WallOdds(const Knowledge& known, Switches switches)
    : known_(known),
      switches_(switches),
      settings_(known.cells()),
      columns_(settings_.width()),
      rows_(settings_.height()) {
  settings_.forEachPoint([&](Point point) { settings_[point] = parityOf(point); });
  rates_.fill(usualRate);
}

void WallOdds::learn(Point point) {
  bound();
  if ((switches_ & learnWalls) == 0) return;
  const bool open = known_.isOpen(point);
  const int setting = settings_[point];
  for (Count* count : {&byParity_[setting % parities], &byShape_[setting / parities], &bySetting_[setting]}) {
    count->open += open ? 1 : 0;
    ++count->seen;
  }
  rate();
  if (!open) return;
  for (const Point step : compass) {
    const Point next = point + step;
    if (known_.cells()[next] == Cell::unknown) settings_[next] = shapeOf(next) * parities + parityOf(next);
  }
}

WallOdds::Shape WallOdds::shapeOf(Point point) const {
  int sides = 0;
  for (Direction side = 0; side < straightDirections; ++side) {
    if (!known_.isOpen(point + compass[side])) continue;
    const Point across = compass[(side + 1) % straightDirections];
    if (known_.isOpen(point + across) && known_.isOpen(point + across + compass[side])) return widens;
    ++sides;
  }
  return static_cast<Shape>(std::min<int>(sides, joins));
}

// A setting seen only a few times borrows from its parity and its shape.
void WallOdds::rate() {
  constexpr std::array<float, shapeCount> usualByShape = {usualRate, usualRate, usualRate, 0.15F};
  for (int setting = 0; setting < parities * shapeCount; ++setting) {
    const int shape = setting / parities;
    const float byParity = byParity_[setting % parities].rate(usualRate, 2);
    const float byShape = byShape_[shape].rate(usualByShape[shape], 3);
    rates_[setting] = shape < joins ? byParity : bySetting_[setting].rate(std::min(byParity, byShape), 3);
  }
}

void WallOdds::bound() {
  const auto [width, height, cheese, rules] = known_.briefing();
  const bool bounded = (switches_ & boundTheMap) != 0;
  const Point least = bounded ? known_.least() : known_.start();
  const Point most = bounded ? known_.most() : known_.start();
  const Point span = most - least;
  if (span == span_) return;
  span_ = span;
  const bool walled = bounded && span.x < width - 2 && span.y < height - 2;
  boundLines(columns_, width, least.x, most.x, walled);
  boundLines(rows_, height, least.y, most.y, walled);
}

float WallOdds::lattice() const {
  const auto [least, most] = std::minmax({rates_[0], rates_[1], rates_[2], rates_[3]});
  return most - least;
}

}  // namespace mazelab::rat
