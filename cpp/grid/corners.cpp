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
  const BitRows::Lane& rows = open.towards(east);
  for (int y = 0; y < extent.height(); ++y) {
    for (int x = 0; x < extent.width(); x += BitRows::reach) {
      const auto openAt = [&](Direction direction) {
        return rows.ahead(rows.indexOf(Point{x, y} + compass[direction]));
      };
      std::array<std::uint64_t, 2> bySlant{};
      for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) {
        const auto [left, right] = partsOf(diagonal);
        if (moves == Moves::eightCut) {
          bySlant[left % 2] |= openAt(diagonal) & openAt(left) & ~openAt(right);
          bySlant[right % 2] |= openAt(diagonal) & openAt(right) & ~openAt(left);
        } else {
          bySlant[1 - diagonal % 2] |= ~openAt(diagonal) & openAt(left) & openAt(right);
        }
      }
      const std::uint64_t inRow = BitRows::inReach >> std::max(0, x + BitRows::reach - extent.width());
      std::uint64_t found = (bySlant[0] | bySlant[1]) & rows.ahead(rows.indexOf({x, y})) & inRow;
      for (; found != 0; found &= found - 1) {
        const int offset = std::countr_zero(found);
        cells_.push_back(extent.stateOf({x + offset, y}));
        for (const int slant : {0, 1}) {
          if ((bySlant[slant] >> offset & 1) != 0) clear_[slant].set({x + offset, y}, false);
        }
      }
    }
  }
}

// Steps along `sweep`, and from each cell looks along `scan`, never farther than it could from the one
// before.
void Corners::scanWedge(Point from, Direction sweep, Direction scan, const BitRows& clear,
                        Visitor visit) const {
  const bool isDiagonal = sweep >= straightDirections;
  const BitRows::Lane& lane = clear.towards(scan);
  const BitRows::Lane& openLane = open_.towards(scan);
  const int perStep = lane.indexOf(compass[sweep]) - lane.origin;
  int index = lane.indexOf(from);
  int limit = lane.runFrom(index + 1);
  for (int steps = 1; limit > 0 || isDiagonal; ++steps) {
    if (isDiagonal && !canMove(open_, from, sweep, moves_)) return;
    from = from + compass[sweep];
    index += perStep;
    if (isDiagonal && !(clear_[0][from] && clear_[1][from])) visit(extent_.stateOf(from), {sweep, steps});
    const int run = lane.runFrom(index);
    if (run == 0) return;
    if (run > limit) continue;
    limit = run - 1;
    if ((openLane.ahead(index + run) & 1) == 0) continue;
    visit(extent_.stateOf(from) + run * extent_.strideOf(scan), {sweep, steps, scan, run});
  }
}

void Corners::forEachLeg(Point from, bool onward, Visitor visit) const {
  for (Direction straight = 0; straight < straightDirections; ++straight) {
    if (onward && straight != east && straight != south) continue;
    const int steps = 1 + std::min(runAfter(clear_[0], from, straight), runAfter(clear_[1], from, straight));
    const Point stop = from + Point{steps * compass[straight].x, steps * compass[straight].y};
    if (open_[stop]) visit(extent_.stateOf(stop), {straight, steps});
  }
  for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) {
    const Direction upright = compass[diagonal].y > 0 ? south : north;
    const Direction level = compass[diagonal].x > 0 ? east : west;
    if (onward && upright == north) continue;
    for (const Direction scan : {level, upright}) {
      const BitRows& clear = clear_[slantOf(diagonal, scan, moves_)];
      if ((onward && clear[from]) || (moves_ == Moves::four && scan == upright)) continue;
      scanWedge(from, moves_ == Moves::four ? upright : diagonal, scan, clear, visit);
    }
  }
}

std::optional<Leg> Corners::legBetween(Point from, Point to) const {
  const Direction level = to.x > from.x ? east : west;
  const Direction upright = to.y > from.y ? south : north;
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const Leg leg = moves_ == Moves::four ? Leg(upright, down, level, across)
                                        : Leg(diagonalBetween(level, upright), std::min(across, down),
                                              across > down ? level : upright, std::abs(across - down));
  if (runAfter(open_, to, opposite(leg.second.direction)) < static_cast<int>(leg.second.steps)) return {};
  for (int steps = leg.first.steps; steps > 0; --steps, from = from + compass[leg.first.direction]) {
    if (!canMove(open_, from, leg.first.direction, moves_)) return {};
  }
  return leg;
}

}  // namespace mazelab
