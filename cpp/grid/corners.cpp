#include "grid/corners.h"

#include <algorithm>
#include <cstdlib>

namespace mazelab {
namespace {

int slantOf(Direction diagonal, Direction scan, Moves moves) {
  return (moves == Moves::eightCut ? scan : diagonal) % 2;
}

int runAfter(const BitRows& bits, Point from, Direction straight) {
  const BitRows::Lane& lane = bits.towards(straight);
  return lane.runFrom(lane.indexOf(from) + 1);
}

}  // namespace

Corners::Corners(const Extent& extent, const BitRows& open, Moves moves)
    : extent_(extent), open_(open), moves_(moves), clear_{open, open} {
  for (int y = 0; y < extent.height(); ++y) {
    for (int x = 0; x < extent.width(); x += BitRows::reach) {
      const auto bySlant = cornersAhead({x, y});
      for (const int slant : {0, 1}) {
        for (std::uint64_t found = bySlant[slant]; found != 0; found &= found - 1) {
          clear_[slant].set({x + std::countr_zero(found), y}, false);
        }
      }
    }
  }
}

// For each slant, a bit for each cell from `first` eastwards, as far as one load sees.
std::array<std::uint64_t, 2> Corners::cornersAhead(Point first) const {
  const BitRows::Lane& rows = open_.towards(east);
  const auto openAt = [&](Direction direction) {
    return rows.ahead(rows.indexOf(first + compass[direction]));
  };
  std::array<std::uint64_t, 2> bySlant{};
  for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) {
    const auto [left, right] = partsOf(diagonal);
    if (moves_ == Moves::eightCut) {
      bySlant[left % 2] |= openAt(diagonal) & openAt(left) & ~openAt(right);
      bySlant[right % 2] |= openAt(diagonal) & openAt(right) & ~openAt(left);
    } else {
      bySlant[1 - diagonal % 2] |= ~openAt(diagonal) & openAt(left) & openAt(right);
    }
  }
  const std::uint64_t inRow = BitRows::inReach >> std::max(0, first.x + BitRows::reach - extent_.width());
  for (std::uint64_t& found : bySlant) found &= rows.ahead(rows.indexOf(first)) & inRow;
  return bySlant;
}

std::vector<Point> Corners::list() const {
  std::vector<Point> cells;
  for (int y = 0; y < extent_.height(); ++y) {
    for (int x = 0; x < extent_.width(); x += BitRows::reach) {
      const auto bySlant = cornersAhead({x, y});
      for (std::uint64_t found = bySlant[0] | bySlant[1]; found != 0; found &= found - 1) {
        cells.push_back({x + std::countr_zero(found), y});
      }
    }
  }
  return cells;
}

void Corners::set(Point cell, bool open) {
  open_.set(cell, open);
  Box(cell).grownBy(1).within(extent_).forEachPoint([&](Point near) {
    const auto bySlant = cornersAhead(near);
    for (const int slant : {0, 1}) clear_[slant].set(near, open_[near] && (bySlant[slant] & 1) == 0);
  });
}

// Steps along `sweep`, and from each cell looks along `scan`, never farther than it could from the one
// before. Returns the far corner of the box that it may have looked at.
template <bool isDiagonal>
Point Corners::scanWedge(Point from, Direction sweep, Direction scan, const BitRows& clear,
                         Visitor visit) const {
  const BitRows::Lane& lane = clear.towards(scan);
  const BitRows::Lane& openLane = open_.towards(scan);
  const int perStep = lane.indexOf(compass[sweep]) - lane.origin;
  int index = lane.indexOf(from);
  const int widest = lane.runFrom(index + 1);
  const Point step = compass[sweep];
  for (int steps = 1, limit = widest; limit > 0 || isDiagonal; ++steps) {
    if (isDiagonal && !canMove(open_, from, sweep, moves_)) break;
    from = from + step;
    index += perStep;
    if (isDiagonal && !(clear_[0][from] && clear_[1][from])) visit(extent_.stateOf(from), {sweep, steps});
    const int run = lane.runFrom(index, limit);
    if (run == 0) break;
    if (run > limit) continue;
    limit = run - 1;
    if ((openLane.ahead(index + run) & 1) == 0) continue;
    visit(extent_.stateOf(from) + run * extent_.strideOf(scan), {sweep, steps, scan, run});
  }
  return stepsFrom(from, scan, widest);
}

Box Corners::forEachLeg(Point from, bool onward, Visitor visit) const {
  Box seen(from);
  for (Direction straight = 0; straight < straightDirections; ++straight) {
    if (onward && straight != east && straight != south) continue;
    const int steps = 1 + std::min(runAfter(clear_[0], from, straight), runAfter(clear_[1], from, straight));
    const Point stop = stepsFrom(from, straight, steps);
    if (open_[stop]) visit(extent_.stateOf(stop), {straight, steps});
    seen.include(Box(stop));
  }
  for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) {
    const Direction upright = compass[diagonal].y > 0 ? south : north;
    const Direction level = compass[diagonal].x > 0 ? east : west;
    if (onward && upright == north) continue;
    for (const Direction scan : {level, upright}) {
      const BitRows& clear = clear_[slantOf(diagonal, scan, moves_)];
      if ((onward && clear[from]) || (moves_ == Moves::four && scan == upright)) continue;
      seen.include(Box(moves_ == Moves::four ? scanWedge<false>(from, upright, scan, clear, visit)
                                             : scanWedge<true>(from, diagonal, scan, clear, visit)));
    }
  }
  return seen;
}

std::optional<Leg> Corners::legBetween(Point from, Point to) const {
  const Direction level = to.x > from.x ? east : west;
  const Direction upright = to.y > from.y ? south : north;
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const Leg leg = moves_ == Moves::four ? Leg(upright, down, level, across)
                                        : Leg(diagonalBetween(level, upright), std::min(across, down),
                                              across > down ? level : upright, std::abs(across - down));
  return canWalk(from, leg) ? std::optional(leg) : std::nullopt;
}

bool Corners::canWalk(Point from, Leg leg) const {
  const auto isClear = [&](Point start, Leg::Run run) {
    if (run.direction < straightDirections) return runAfter(open_, start, run.direction) >= run.steps;
    for (int steps = run.steps; steps > 0; --steps, start = start + compass[run.direction]) {
      if (!canMove(open_, start, run.direction, moves_)) return false;
    }
    return true;
  };
  // The second run is straight, and so the quicker to refute.
  return open_[from] && isClear(stepsFrom(from, leg.first.direction, leg.first.steps), leg.second) &&
         isClear(from, leg.first);
}

}  // namespace mazelab
