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
  reached_ = peak_ = 0;
  for (const State start : query.starts) {
    if (std::exchange(unseen_[margin + start], 0) == 0) continue;
    marks_[query.measuresDepths ? start : reached_] = 0;
    queue_[reached_++] = start;
  }
}

Outcome Flood::finish(bool withPath) const {
  if (expanded_ == reached_) return {.expanded = expanded_, .peakFrontier = peak_};
  Outcome outcome{.status = Status::found, .expanded = expanded_ + 1, .peakFrontier = peak_};
  for (std::uint32_t index = expanded_ + 1; withPath && index > 0; index = marks_[index - 1]) {
    outcome.path.push_back(queue_[index - 1]);
  }
  std::ranges::reverse(outcome.path);
  return outcome;
}

}  // namespace mazelab
