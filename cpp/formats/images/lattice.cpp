#include "formats/images/lattice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mazelab {
namespace {

using Counts = std::vector<std::int64_t>;

std::size_t medianOf(const Counts& counts) {
  std::int64_t rest = std::accumulate(counts.begin(), counts.end(), std::int64_t{0}) / 2;
  std::size_t median = 0;
  while (median + 1 < counts.size() && (rest -= counts[median]) >= 0) ++median;
  return median;
}

// Visits each run of wall along the box's rows, or along its columns if `isTurned`, by where it starts in
// the box and its length. A few hundred rows speak for all.
template <class Visit>
void forEachRun(const Picture& picture, Picture::Ink wall, const Picture::Box& box, bool isTurned,
                Visit visit) {
  const Point size = turnedIf(isTurned, box.size());
  const auto isWall = [&](int x, int y) {
    return picture.at(box.first + turnedIf(isTurned, {x, y})) == wall;
  };
  for (int y = 1; y + 1 < size.y; y += (size.y / 512) | 1) {
    for (int x = 0; x < size.x; ++x) {
      const int start = x;
      while (x < size.x && isWall(x, y)) ++x;
      // Dust, and the ragged edge of a wall that the row runs along, do not reach both rows beside it.
      const int middle = (start + x) / 2;
      if (x > start && isWall(middle, y - 1) && isWall(middle, y + 1)) visit(start, x - start);
    }
  }
}

// Fits lines to the middles of the walls that the rows cross. Places are doubled, to keep half pixels.
std::optional<Lattice::Axis> fitAxis(const Picture& picture, Picture::Ink wall, const Picture::Box& box,
                                     int thickness, bool isTurned, std::optional<double> widestPitch = {}) {
  const int size = turnedIf(isTurned, box.size()).x;
  Counts atFirst(2 * size);
  Counts atLast(2 * size);
  Counts within(2 * size);
  forEachRun(picture, wall, box, isTurned, [&](int start, int length) {
    const bool isFirst = start <= thickness / 2;
    const bool isLast = start + length >= size - thickness / 2;
    // The frame may be drawn heavier than the rest.
    if (length > (isFirst || isLast ? 4 : 2) * thickness + 1) return;
    ++(isFirst ? atFirst : isLast ? atLast : within)[2 * start + length];
  });
  const double first = static_cast<double>(medianOf(atFirst)) / 2;
  const double span = static_cast<double>(medianOf(atLast)) / 2 - first;
  const std::int64_t all = std::accumulate(within.begin(), within.end(), std::int64_t{0});
  if (all == 0 && !widestPitch) return std::nullopt;
  const int fewest = widestPitch ? std::max(static_cast<int>(std::ceil(span / *widestPitch)), 2) : 2;
  for (int rooms = fewest; rooms * std::max(1.5 * thickness, 3.0) <= span; ++rooms) {
    const double pitch = span / rooms;
    const double slack = std::max(0.6, pitch / 7);
    std::int64_t astray = 0;
    for (int twice = 0; twice < 2 * size && 10 * astray <= all; ++twice) {
      const double place = twice / 2.0 - first;
      if (within[twice] > 0 && std::abs(place - std::round(place / pitch) * pitch) > slack)
        astray += within[twice];
    }
    if (10 * astray <= all) return Lattice::Axis{turnedIf(isTurned, box.first).x + first, pitch, rooms};
  }
  return std::nullopt;
}

// The first and the last line with nearly half as much wall as the fullest. A ragged edge is left outside.
std::pair<int, int> longLinesAmong(const Counts& walls) {
  const std::int64_t most = std::ranges::max(walls);
  const auto firstFrom = [&](int line, int inward) {
    while (5 * walls[line] < 2 * most) line += inward;
    const auto isFuller = [&](int next) {
      return next >= 0 && next < std::ssize(walls) && 10 * walls[next] > 11 * walls[line];
    };
    while (isFuller(line + inward)) line += inward;
    return line;
  };
  return {firstFrom(0, 1), firstFrom(static_cast<int>(walls.size()) - 1, -1)};
}

// The share of a side's length, less its ends, along which there is wall near the lattice's line.
double shareOfSide(const Picture& picture, Picture::Ink wall, const Lattice& lattice, Point corner,
                   bool isUpright) {
  const Lattice::Axis& along = isUpright ? lattice.down : lattice.across;
  const Lattice::Axis& aside = isUpright ? lattice.across : lattice.down;
  const auto [room, line] = turnedIf(isUpright, corner);
  const int limit = turnedIf(isUpright, picture.size()).y - 1;
  const double reach = aside.pitch < 6 ? 0 : 0.2;
  // An exact drawing has no blur to allow for, and may have a door one pixel wide beside a corner.
  const double blur = along.pitch == std::floor(along.pitch) ? 0 : 0.15;
  const double inset = std::min((lattice.thickness / 2.0 + 0.5) / along.pitch + blur, 0.5);
  const int first = along.pixelAt(room + inset);
  const int last = along.pixelAt(room + 1 - inset);
  int walled = 0;
  for (int x = first; x <= last; ++x) {
    int y = std::max(aside.pixelAt(line - reach), 0);
    const int end = std::min(aside.pixelAt(line + reach), limit);
    while (y <= end && picture.at(turnedIf(isUpright, {x, y})) != wall) ++y;
    walled += y <= end ? 1 : 0;
  }
  return static_cast<double>(walled) / (last - first + 1);
}

}  // namespace

int Lattice::Axis::roomAt(double pixel) const {
  return std::clamp(static_cast<int>((pixel - first) / pitch), 0, rooms - 1);
}

bool Lattice::hasThinLines() const { return std::min(across.pitch, down.pitch) >= 2.5 * thickness + 0.4; }

Picture::Box frameOf(const Picture& picture, Picture::Ink wall) {
  // Only what continues a run of wall is counted, as lettering has few long runs.
  constexpr int shortestRun = 5;
  Counts inColumn(picture.size().x);
  Counts inRow(picture.size().y);
  std::vector<int> runsDown(picture.size().x);
  for (int y = 0; y < picture.size().y; ++y) {
    const Picture::Ink* const row = picture.row(y);
    for (int x = 0, run = 0; x < picture.size().x; ++x) {
      run = row[x] == wall ? run + 1 : 0;
      runsDown[x] = row[x] == wall ? runsDown[x] + 1 : 0;
      inRow[y] += run >= shortestRun ? 1 : 0;
      inColumn[x] += runsDown[x] >= shortestRun ? 1 : 0;
    }
  }
  const auto [left, right] = longLinesAmong(inColumn);
  const auto [top, bottom] = longLinesAmong(inRow);
  return {{left, top}, {std::max(left, right), std::max(top, bottom)}};
}

std::optional<Lattice> findLattice(const Picture& picture, Picture::Ink wall) {
  const Picture::Box frame = frameOf(picture, wall);
  const Point size = frame.size();
  if (size.x + size.y >= 1 << 15 || picture.shareOfOutline(frame, wall) < 0.4) return std::nullopt;
  // Rows cross more walls than they run along.
  Counts runsOfLength(std::max(size.x, size.y) + 1);
  for (const bool isTurned : {false, true}) {
    forEachRun(picture, wall, frame, isTurned, [&](int start, int length) {
      if (start > 0 && start + length < turnedIf(isTurned, size).x) ++runsOfLength[length];
    });
  }
  const int thickness = static_cast<int>(medianOf(runsOfLength));
  std::optional<Lattice::Axis> across = fitAxis(picture, wall, frame, thickness, false);
  std::optional<Lattice::Axis> down = fitAxis(picture, wall, frame, thickness, true);
  // Rooms are about square, which tells where the lines are that happen to have no wall.
  const auto isCoarser = [](const auto& axis, const auto& other) {
    return other && (!axis || axis->pitch > 1.6 * other->pitch);
  };
  if (isCoarser(across, down)) across = fitAxis(picture, wall, frame, thickness, false, 1.15 * down->pitch);
  if (isCoarser(down, across)) down = fitAxis(picture, wall, frame, thickness, true, 1.15 * across->pitch);
  if (!across || !down || isCoarser(across, down) || isCoarser(down, across)) return std::nullopt;
  return Lattice{*across, *down, thickness, frame};
}

std::optional<Rooms> readRooms(const Picture& picture, Picture::Ink wall, const Lattice& lattice) {
  const Extent extent(lattice.across.rooms, lattice.down.rooms);
  Rooms rooms(extent);
  std::size_t unclear = 0;
  std::size_t open = 0;
  std::size_t filled = 0;
  extent.forEachPoint([&](Point room) {
    filled += picture.at({lattice.across.pixelAt(room.x + 0.5), lattice.down.pixelAt(room.y + 0.5)}) == wall
                  ? 1
                  : 0;
    for (Direction side = 0; side < straightDirections; ++side) {
      const Point corner = room + Point{side == east ? 1 : 0, side == south ? 1 : 0};
      const double share = shareOfSide(picture, wall, lattice, corner, side == east || side == west);
      unclear += share > 0.15 && share < 0.85 ? 1 : 0;
      open += share < 0.5 ? 1 : 0;
      rooms.setSide(room, side, share >= 0.5);
    }
  });
  // Squared paper has lines too, but no doors. A few rooms may hold a letter or an arrow.
  const std::size_t count = extent.size();
  if (open < count || 4 * unclear > count || 20 * filled > count + 40) return std::nullopt;
  return rooms;
}

}  // namespace mazelab
