#include "search/search_tree.h"

namespace mazelab {

void SearchTree::reset(State size, bool paged) {
  constexpr std::uint64_t oneSearch = openBit << 1;
  const std::size_t room = paged ? pages_.size() * pageSize : labels_.size();
  if (room < size || openLabel_ < oneSearch) {
    *this = {};
    if (paged) {
      pages_.resize(size / pageSize + 1);
    } else {
      labels_.assign(size, unreached);
      parents_.resize(size);
    }
    openLabel_ = ~costMask;
  }
  isPaged_ = paged;
  openLabel_ -= oneSearch;
}

void SearchTree::openInPage(State state, Cost cost, State parent) {
  std::unique_ptr<Page>& page = pages_[state / pageSize];
  if (page == nullptr) {
    page = std::make_unique_for_overwrite<Page>();
    page->labels.fill(unreached);
  }
  page->labels[state % pageSize] = openLabel_ | cost;
  page->parents[state % pageSize] = parent;
}

std::vector<State> SearchTree::pathTo(State state) const {
  std::vector<State> path;
  for (; state != noState; state = parentOf(state)) path.push_back(state);
  std::ranges::reverse(path);
  return path;
}

void SearchTree::finishAt(State goal, Outcome& outcome) const {
  outcome.status = Status::found;
  outcome.cost = costOf(goal);
  outcome.path = pathTo(goal);
}

}  // namespace mazelab
