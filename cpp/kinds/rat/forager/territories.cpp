#include "kinds/rat/forager/territories.h"

namespace mazelab::rat {

int Territories::basinOf(int owner) const {
  while (claims_[owner].joinedTo != 0) owner = claims_[owner].joinedTo;
  return owner;
}

void Territories::divide(std::span<const Point> frontiers) {
  constexpr std::size_t mostCells = 1200;
  constexpr float leastChance = 0.1F;
  for (const Point point : claimed_) owners_[point] = 0;
  claimed_.assign(frontiers.begin(), frontiers.end());
  claims_.assign(frontiers.size() + 1, {});
  for (int owner = 0; const Point frontier : frontiers) owners_[frontier] = ++owner;
  for (std::size_t head = 0; head < claimed_.size() && head < mostCells; ++head) {
    const Point point = claimed_[head];
    const int owner = owners_[point];
    for (Direction side = 0; side < straightDirections; ++side) {
      const Point next = point + compass[side];
      const int other = owners_[next];
      if (other == owner || chart_.known().cells()[next] != Cell::unknown) continue;
      if (other != 0) {
        const int one = basinOf(owner);
        const int another = basinOf(other);
        if (one != another) claims_[std::max(one, another)].joinedTo = std::min(one, another);
      } else if (const float open = chart_.odds().open(next); open >= leastChance) {
        owners_[next] = owner;
        claims_[owner].own += open;
        claimed_.push_back(next);
      }
    }
  }
  total_ = 0;
  for (int owner = 1; owner < std::ssize(claims_); ++owner) {
    claims_[basinOf(owner)].basin += claims_[owner].own;
    total_ += claims_[owner].own;
  }
}

}  // namespace mazelab::rat
