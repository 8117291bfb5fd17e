#include "search/search_tree.h"

namespace mazelab {

void SearchTree::reset(State size) {
  constexpr std::uint64_t oneSearch = openBit << 1;
  if (labels_.size() < size || openLabel_ < oneSearch) {
    labels_.assign(size, ~std::uint64_t{0});
    parents_.resize(size);
    openLabel_ = ~costMask;
  }
  openLabel_ -= oneSearch;
}

std::vector<State> SearchTree::pathTo(State state) const {
  std::vector<State> path;
  for (; state != noState; state = parents_[state]) path.push_back(state);
  std::ranges::reverse(path);
  return path;
}

void SearchTree::finishAt(State goal, Outcome& outcome) const {
  outcome.status = Outcome::Status::found;
  outcome.cost = costOf(goal);
  outcome.path = pathTo(goal);
}

}  // namespace mazelab
