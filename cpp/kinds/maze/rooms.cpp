#include "kinds/maze/rooms.h"

#include <algorithm>

#include "grid/generate/digging.h"

namespace mazelab::generate {
namespace {

class FloorPlan {
 public:
  explicit FloorPlan(Recipe& recipe)
      : recipe_(recipe),
        cells_(recipe.extent, Maze::wall),
        narrowest_(std::clamp(std::min(cells_.width(), cells_.height()) / 10, 3, 12)) {}

  MarkedGrid draw() {
    const Point border = {cells_.width() >= 5 ? 1 : 0, cells_.height() >= 5 ? 1 : 0};
    partition(border, Point{cells_.width() - 1, cells_.height() - 1} - border);
    return withEnds(std::move(cells_));
  }

 private:
  void partition(Point first, Point last) {
    Random& random = recipe_.random;
    const Point span = last - first;
    const bool upright = span.x > span.y;
    const int length = upright ? span.x : span.y;
    if (length < 2 * narrowest_ || (length < 4 * narrowest_ && random.chance(0.25))) {
      return clear(cells_, first, last);
    }
    const int margin = std::max(narrowest_, length / 4);
    const int cut = random.between(margin, length - margin);
    const Point across = upright ? Point{1, 0} : Point{0, 1};
    const Point wallFirst = upright ? Point{first.x + cut, first.y} : Point{first.x, first.y + cut};
    const Point wallLast = upright ? Point{wallFirst.x, last.y} : Point{last.x, wallFirst.y};
    partition(first, wallLast - across);
    partition(wallFirst + across, last);

    const int wallLength = (upright ? span.y : span.x) + 1;
    openDoor(wallFirst, wallLength, across);
    for (int spare = wallLength / (2 * narrowest_); spare > 0; --spare) {
      if (random.chance(recipe_.braid)) openDoor(wallFirst, wallLength, across);
    }
  }

  // A wall's first cell always has a room on both sides, so the hunt for a place ends.
  void openDoor(Point wallFirst, int wallLength, Point across) {
    for (int offset = recipe_.random.between(0, wallLength - 1);; --offset) {
      const Point door = wallFirst + Point{across.y * offset, across.x * offset};
      if (cells_[door - across] == Maze::wall || cells_[door + across] == Maze::wall) continue;
      cells_[door] = Maze::floor;
      return;
    }
  }

  Recipe& recipe_;
  ByteGrid cells_;
  int narrowest_;
};

}  // namespace

MarkedGrid rooms(Recipe& recipe) { return FloorPlan(recipe).draw(); }

}  // namespace mazelab::generate
