#include "search/frontier.h"

#include <algorithm>
#include <bit>

namespace mazelab {

void Frontier::clear(Cost step) {
  bucketBits_ = std::max(0, static_cast<int>(std::bit_width(step)) - 8);
  heads_.resize(buckets, none);
  for (std::size_t word = 0; word < filled_.size(); ++word) {
    for (; filled_[word] != 0; filled_[word] &= filled_[word] - 1)
      heads_[64 * word + std::countr_zero(filled_[word])] = none;
  }
  nodes_.clear();
  others_.clear();
  freeNode_ = none;
  inBuckets_ = 0;
  base_ = 0;
  lowest_ = noCost;
}

void Frontier::push(Cost priority, std::uint32_t tie, State state) {
  const QueueEntry entry{priority, std::uint64_t{tie} << 32 | state};
  const Cost bucket = priority >> bucketBits_;
  if (bucket - base_ >= buckets) return others_.push(entry);
  if (freeNode_ == none) {
    freeNode_ = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({.next = none});
  }

  constexpr int longestWalk = 3;
  const auto slot = static_cast<std::uint32_t>(bucket % buckets);
  std::uint32_t* link = &heads_[slot];
  for (int walked = 0; *link != none && nodes_[*link].entry < entry; link = &nodes_[*link].next) {
    if (++walked == longestWalk) return others_.push(entry);
  }
  const std::uint32_t node = freeNode_;
  freeNode_ = nodes_[node].next;
  nodes_[node] = {entry, *link};
  *link = node;
  filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
  lowest_ = std::min(lowest_, bucket);
  ++inBuckets_;
}

State Frontier::pop() {
  const auto slot = static_cast<std::uint32_t>(lowest_ % buckets);
  const std::uint32_t node = heads_[slot];
  if (!others_.empty() && (node == none || others_.top() < nodes_[node].entry)) {
    const QueueEntry first = others_.top();
    others_.pop();
    base_ = std::max(base_, first.priority >> bucketBits_);
    return first.state();
  }
  if (node == none) return noState;

  base_ = lowest_;
  heads_[slot] = nodes_[node].next;
  nodes_[node].next = freeNode_;
  freeNode_ = node;
  --inBuckets_;
  if (heads_[slot] == none) {
    filled_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
    findLowest();
  }
  return nodes_[node].entry.state();
}

void Frontier::findLowest() {
  if (inBuckets_ == 0) {
    lowest_ = noCost;
    return;
  }
  std::uint64_t ahead = 0;
  while ((ahead = filled_[lowest_ % buckets / 64] >> lowest_ % 64) == 0) lowest_ = (lowest_ | 63) + 1;
  lowest_ += std::countr_zero(ahead);
}

}  // namespace mazelab
