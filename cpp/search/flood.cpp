#include "search/flood.h"

#include <cstring>
#include <utility>

#include "base/bytes.h"

namespace mazelab {

void Flood::begin(State size, State margin, const Query& query) {
  if (capacity_ < size) {
    queue_ = std::make_unique_for_overwrite<State[]>(size);
    marks_ = std::make_unique_for_overwrite<std::uint32_t[]>(size);
    capacity_ = size;
  }
  if (unseen_.size() == size + 2 * margin) {
    std::memset(unseen_.data(), 0xFF, unseen_.size());
  } else {
    unseen_ = filledBytes(size + 2 * margin, 0xFF);
  }
  margin_ = margin;
  reached_ = 0;
  for (const State source : query.sources) {
    if (std::exchange(unseen_[margin + source], 0) == 0) continue;
    marks_[query.measuresDepths ? source : reached_] = 0;
    queue_[reached_++] = source;
  }
}

Outcome Flood::finish(std::uint32_t head, std::uint32_t peak, bool withPath) const {
  if (head == reached_) return {.expanded = head, .peakFrontier = peak};
  Outcome outcome{.status = Outcome::Status::found, .expanded = head + 1, .peakFrontier = peak};
  for (std::uint32_t place = head + 1; withPath && place > 0; place = marks_[place - 1]) {
    outcome.path.push_back(queue_[place - 1]);
  }
  std::ranges::reverse(outcome.path);
  return outcome;
}

}  // namespace mazelab
