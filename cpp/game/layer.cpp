#include "game/layer.h"

namespace mazelab::game {

// Says for each place whether the unit fits, in one pass from the bottom right.
template <class Visit>
void Layer::measure(Box places, Visit visit) const {
  const Point last = Box(extent()).nearestTo(places.last + Point{size_ - 1, size_ - 1});
  // For each column, how many rows from here down are wide enough.
  std::vector<int> rowsBelow(last.x - places.first.x + 1);
  for (int y = last.y; y >= places.first.y; --y) {
    const std::span<const std::uint8_t> open = terrain_.open().row(y);
    for (int x = last.x, width = 0; x >= places.first.x; --x) {
      width = (width + 1) * open[x];
      int& rows = rowsBelow[x - places.first.x];
      rows = width >= size_ ? rows + 1 : 0;
      if (places.contains({x, y})) visit(Point{x, y}, rows >= size_);
    }
  }
}

Layer::Layer(const Terrain& terrain, Moves moves, int size)
    : terrain_(terrain), moves_(moves), size_(size), fits_(terrain.open()) {
  if (size > 1) measure(Box(extent()), [&](Point place, bool fits) { fits_[place] = fits ? 1 : 0; });
  open_ = BitRows(fits_, 1);
}

const Exits& Layer::exits() const {
  const std::scoped_lock lock(making_);
  if (exits_.empty()) exits_ = exitsBetweenWalls(fits_, moves_);
  return exits_;
}

const Regions& Layer::regions() const {
  const std::scoped_lock lock(making_);
  if (!regions_) regions_.emplace(fits_, open_, BitRows(), BitRows(), squeezes());
  return *regions_;
}

void Layer::updateExits(Point place) {
  const int directions = open_[place] ? (moves_ == Moves::four ? straightDirections : 8) : 0;
  exits_[place] = 0;
  for (Direction direction = 0; direction < directions; ++direction) {
    if (canMove(open_, place, direction, moves_)) exits_[place] |= 1 << direction;
  }
}

void Layer::update(Point cell, FunctionRef<void(Point)> visit) {
  measure(Box(cell - Point{size_ - 1, size_ - 1}, cell).within(extent()), [&](Point place, bool fits) {
    if (fits == open_[place]) return;
    fits_[place] = fits ? 1 : 0;
    open_.set(place, fits);
    regions_.reset();
    if (!exits_.empty())
      Box(place).grownBy(1).within(extent()).forEachPoint([&](Point near) { updateExits(near); });
    visit(place);
  });
}

}  // namespace mazelab::game
