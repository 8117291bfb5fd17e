#include "formats/tiled/objects.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formats/text/text.h"

namespace mazelab::tiled {
namespace {

using Shape = Object::Shape;

// The top left corner of an object's box, from its origin. They differ only for a tile.
Position cornerOf(const Map& map, const Object& object) {
  if (object.tile == 0) return {};
  const Tileset* owner = nullptr;
  for (const Tileset& tileset : map.tilesets) {
    if (tileset.firstTile <= unflipped(object.tile)) owner = &tileset;
  }
  std::string_view alignment = owner != nullptr ? owner->objectAlignment : "";
  const bool isIsometric = map.orientation == "isometric";
  if (alignment.empty() || alignment == "unspecified") {
    // An isometric tile stands on the lowest corner of its cell, and its picture's size is not the cell's.
    if (isIsometric) return {-(object.size.x + map.tileSize.y) / 2, -(object.size.y + map.tileSize.y) / 2};
    alignment = "bottomleft";
  }
  const double across = contains(alignment, "left") ? 0 : contains(alignment, "right") ? 1 : 0.5;
  const double down = contains(alignment, "top") ? 0 : contains(alignment, "bottom") ? 1 : 0.5;
  const Position offset = owner != nullptr && !isIsometric ? owner->tileOffset : Position();
  return {offset.x - across * object.size.x, offset.y - down * object.size.y};
}

// In shares of the object's box.
std::vector<Position> unitOutlineOf(Shape shape) {
  if (shape != Shape::ellipse) return {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  constexpr int sides = 64;
  std::vector<Position> outline;
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * std::numbers::pi * side / sides;
    outline.push_back({(1 + std::cos(angle)) / 2, (1 + std::sin(angle)) / 2});
  }
  return outline;
}

// Takes a place in the object's own pixels to one in the map's cells.
Position placed(Position own, const Map& map, const Layer& layer, const Object& object) {
  const double angle = object.rotation * std::numbers::pi / 180;
  const Position turned{object.origin.x + own.x * std::cos(angle) - own.y * std::sin(angle),
                        object.origin.y + own.x * std::sin(angle) + own.y * std::cos(angle)};
  const Position tile{std::max(map.tileSize.x, 1.0), std::max(map.tileSize.y, 1.0)};
  const Position shift{layer.offset.x / tile.x, layer.offset.y / tile.y};
  if (map.orientation != "isometric") return {turned.x / tile.x + shift.x, turned.y / tile.y + shift.y};
  // Both of an isometric map's axes count in tile heights, while a layer's offset is on the screen.
  return {turned.x / tile.y + shift.y + shift.x, turned.y / tile.y + shift.y - shift.x};
}

int wholeBelow(double place) { return static_cast<int>(std::floor(std::clamp(place, -1.0, 1e9))); }

}  // namespace

Footprint::Footprint(const Map& map, const Layer& layer, const Object& object)
    : isClosed_(object.shape != Shape::polyline) {
  const auto place = [&](Position own) { return placed(own, map, layer, object); };
  for (const Position corner : object.corners) outline_.push_back(place(corner));
  if (!isClosed_) spine_ = outline_;
  if (!outline_.empty()) return;

  const Position corner = cornerOf(map, object);
  const auto inBox = [&](Position share) {
    return place({corner.x + share.x * object.size.x, corner.y + share.y * object.size.y});
  };
  for (const Position share : unitOutlineOf(object.shape)) outline_.push_back(inBox(share));
  const auto [width, height] = object.size;
  if (width + height == 0 || (width >= map.tileSize.x && height >= map.tileSize.y)) return;
  const double inset = std::min(width, height) / std::max(width, height) / 2;
  spine_ = {inBox(width > height ? Position{inset, 0.5} : Position{0.5, inset}),
            inBox(width > height ? Position{1 - inset, 0.5} : Position{0.5, 1 - inset})};
}

Point Footprint::middle() const {
  Position sum;
  for (const auto [x, y] : outline_) sum = {sum.x + x, sum.y + y};
  const auto count = static_cast<double>(outline_.size());
  // Rounding must not tip a point on a cell's edge into the cell before.
  constexpr double nudge = 1e-9;
  return {wholeBelow(sum.x / count + nudge), wholeBelow(sum.y / count + nudge)};
}

std::size_t Footprint::fill(const Extent& extent, FunctionRef<void(Point)> visit) const {
  const auto [top, bottom] = std::ranges::minmax(outline_, {}, &Position::y);
  std::size_t steps = 0;
  for (int y = std::max(wholeBelow(top.y), 0); y <= std::min(wholeBelow(bottom.y), extent.height() - 1);
       ++y) {
    const double middle = y + 0.5;
    std::vector<double> crossings;
    Position from = outline_.back();
    for (const Position to : outline_) {
      if ((from.y <= middle) != (to.y <= middle))
        crossings.push_back(from.x + (middle - from.y) / (to.y - from.y) * (to.x - from.x));
      from = to;
    }
    steps += outline_.size();
    std::ranges::make_heap(crossings);
    std::ranges::sort_heap(crossings);
    for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
      const int end = std::min(wholeBelow(crossings[at + 1] + 0.5), extent.width());
      for (int x = std::max(wholeBelow(crossings[at] + 0.5), 0); x < end; ++x, ++steps) visit({x, y});
    }
  }
  return steps;
}

std::size_t Footprint::forEachCell(const Extent& extent, FunctionRef<void(Point)> visit) const {
  std::size_t steps = isClosed_ ? fill(extent, visit) : 0;
  for (std::size_t at = 1; at < spine_.size(); ++at) {
    const auto [from, to] = std::pair(spine_[at - 1], spine_[at]);
    const double length = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const int samples = 1 + 4 * std::min(wholeBelow(length) + 1, extent.width() + extent.height());
    for (int sample = 0; sample < samples; ++sample, ++steps) {
      const double share = (sample + 0.5) / samples;
      const Point cell{wholeBelow(from.x + share * (to.x - from.x)),
                       wholeBelow(from.y + share * (to.y - from.y))};
      if (extent.contains(cell)) visit(cell);
    }
  }
  return steps;
}

}  // namespace mazelab::tiled
