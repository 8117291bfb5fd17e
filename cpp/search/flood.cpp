#include "search/flood.h"

#include <cstring>

namespace mazelab {

void Flood::begin(State size, std::span<const State> sources) {
  if (marks_.size() < size || reached_ > size / 16) {
    queue_.resize(size + 1);
    marks_.resize(size);
    std::memset(marks_.data(), 0xFF, size * sizeof(std::uint32_t));
  } else {
    for (const State state : states()) marks_[state] = unreached;
  }
  reached_ = 0;
  for (const State source : sources) {
    if (marks_[source] == unreached) queue_[reached_++] = source;
    marks_[source] = 0;
  }
}

Outcome Flood::finish(std::uint32_t head, std::uint32_t peak, bool withPath) const {
  if (head == reached_) return {.expanded = head, .peakFrontier = peak};
  Outcome outcome{.status = Outcome::Status::found, .expanded = head + 1, .peakFrontier = peak};
  for (std::uint32_t place = head + 1; withPath && place > 0; place = marks_[queue_[place - 1]]) {
    outcome.path.push_back(queue_[place - 1]);
  }
  std::ranges::reverse(outcome.path);
  return outcome;
}

}  // namespace mazelab
