#include "game/map.h"

#include "game/sight.h"

namespace mazelab::game {

Index& Map::indexFor(int size) const {
  if (size < 1) fail("bad-option", {"size must be a whole number, 1 or more"});
  // All the sizes that fit nowhere are alike.
  size = std::min(size, std::min(extent().width(), extent().height()) + 1);
  const std::scoped_lock lock(making_);
  for (const auto& [known, index] : indexes_) {
    if (known == size) return *index;
  }
  return *indexes_.emplace_back(size, std::make_unique<Index>(terrain_, moves_, size)).second;
}

bool Map::sees(Point from, Point to) const { return isInSight(index(1).layer(), from, to); }

void Map::set(Point cell, double cost) {
  const double before = costAt(cell);
  if (!terrain_.set(cell, cost)) return;
  ++version_;
  const bool isCheaper = before == 0 || (costAt(cell) != 0 && cost < before);
  for (const auto& [size, index] : indexes_) index->update(cell, isCheaper);
}

bool Map::prepare(int size, Work budget) { return indexFor(size).prepare(budget); }

Work Map::catchUp(int size, Work budget) {
  Index& index = indexFor(size);
  Work left = budget;
  if (index.isWanted()) index.prepare(left);
  return budget - left;
}

}  // namespace mazelab::game
