#include "grid/corners.h"

#include <algorithm>
#include <cstdlib>

namespace mazelab {
namespace {

int slantOf(Direction diagonal, Direction scan, Moves moves) {
  return (moves == Moves::eightCut ? scan : diagonal) % 2;
}

[[gnu::always_inline]] inline int runAfter(const BitRows& bits, Point from, Direction straight) {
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

// Halves the box along its longer side until it is small.
void Corners::listWithin(Box box, std::vector<Point>& cells) const {
  constexpr int smallSide = 32;
  const Point span = box.last - box.first;
  if (std::max(span.x, span.y) >= smallSide) {
    int Point::*const axis = span.x > span.y ? &Point::x : &Point::y;
    Box first = box;
    first.last.*axis = box.first.*axis + span.*axis / 2;
    box.first.*axis = first.last.*axis + 1;
    listWithin(first, cells);
    return listWithin(box, cells);
  }
  for (int y = box.first.y; y <= box.last.y; ++y) {
    const auto bySlant = cornersAhead({box.first.x, y});
    std::uint64_t found = (bySlant[0] | bySlant[1]) % (std::uint64_t{2} << span.x);
    for (; found != 0; found &= found - 1) cells.push_back({box.first.x + std::countr_zero(found), y});
  }
}

std::vector<Point> Corners::list() const {
  std::vector<Point> cells;
  listWithin(Box(extent_), cells);
  return cells;
}

void Corners::set(Point cell, bool open) {
  open_.set(cell, open);
  Box(cell).grownBy(1).within(extent_).forEachPoint([&](Point near) {
    const auto bySlant = cornersAhead(near);
    for (const int slant : {0, 1}) clear_[slant].set(near, open_[near] && (bySlant[slant] & 1) == 0);
  });
}

// Under moves 4. What is left of the quadrant is a box, from which this takes a row or a column at a time,
// whichever it has fewer of. The first cell in one that is not clear hides all that lies beyond it.
void Corners::scanQuadrant(Point from, const BitRows& clear, Side sweep, Side scan, Visitor visit) const {
  while (true) {
    if (sweep.left > scan.left) std::swap(sweep, scan);
    const BitRows::Lane& lane = clear.towards(scan.direction);
    const int perStep = lane.strideOf(sweep.direction);
    int index = lane.indexOf(from) + sweep.done * perStep + scan.done + 1;
    int run = 0;
    do {
      if (sweep.left == 0) return;
      --sweep.left;
      ++sweep.done;
      index += perStep;
      run = lane.runFrom(index, scan.left - 1);
    } while (run >= scan.left);
    scan.left = run;
    const int steps = scan.done + run + 1;
    const Point stop = stepsFrom(stepsFrom(from, sweep.direction, sweep.done), scan.direction, steps);
    if (open_[stop]) visit(extent_.stateOf(stop), {sweep.direction, sweep.done, scan.direction, steps});
  }
}

// Steps along the diagonal, and from each cell looks along `scan`, never farther than it could from the one
// before. Returns the last cell of the diagonal.
Point Corners::scanWedge(Point from, Direction diagonal, const BitRows& clear, Side scan,
                         Visitor visit) const {
  const BitRows::Lane& lane = clear.towards(scan.direction);
  const BitRows::Lane& openLane = open_.towards(scan.direction);
  const int perStep = lane.strideOf(diagonal);
  int index = lane.indexOf(from);
  for (int steps = 1; canMove(open_, from, diagonal, moves_); ++steps) {
    from = from + compass[diagonal];
    index += perStep;
    if (!(clear_[0][from] && clear_[1][from])) visit(extent_.stateOf(from), {diagonal, steps});
    const int run = lane.runFrom(index, scan.left);
    if (run == 0) break;
    if (run > scan.left) continue;
    scan.left = run - 1;
    if ((openLane.ahead(index + run) & 1) == 0) continue;
    visit(extent_.stateOf(from) + run * extent_.strideOf(scan.direction),
          {diagonal, steps, scan.direction, run});
  }
  return from;
}

Box Corners::forEachLeg(Point from, bool onward, Visitor visit) const {
  Box seen(from);
  std::array<std::array<int, straightDirections>, 2> runs{};
  for (Direction straight = 0; straight < straightDirections; ++straight) {
    for (const int slant : {0, 1}) runs[slant][straight] = runAfter(clear_[slant], from, straight);
  }
  for (Direction straight = 0; straight < straightDirections; ++straight) {
    if (onward && straight != east && straight != south) continue;
    const int steps = 1 + std::min(runs[0][straight], runs[1][straight]);
    const Point stop = stepsFrom(from, straight, steps);
    if (open_[stop]) visit(extent_.stateOf(stop), {straight, steps});
    seen.include(Box(stop));
  }
  for (Direction diagonal = straightDirections; diagonal < 8; ++diagonal) {
    const Direction upright = compass[diagonal].y > 0 ? south : north;
    const Direction level = compass[diagonal].x > 0 ? east : west;
    if (onward && upright == north) continue;
    for (const Direction scan : {level, upright}) {
      const int slant = slantOf(diagonal, scan, moves_);
      if (onward && clear_[slant][from]) continue;
      const Side side{scan, runs[slant][scan]};
      Point last = from;
      if (moves_ != Moves::four) {
        last = scanWedge(from, diagonal, clear_[slant], side, visit);
      } else if (scan == level) {
        scanQuadrant(from, clear_[slant], {upright, runs[slant][upright]}, side, visit);
      }
      seen.include(Box(stepsFrom(last, scan, side.left)));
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
