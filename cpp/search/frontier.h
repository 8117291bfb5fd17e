#pragma once

#include <array>

#include "search/heap.h"

namespace mazelab {

// The queue of a best-first search. Where steps cost little, nearly every priority lies just above the last
// one taken: those go into a ring of narrow buckets, each a short sorted list, at a constant cost. What does
// not fit there goes into a heap, so entries come out in exactly a heap's order.
class Frontier {
 public:
  // `step` is what a usual move adds to a priority.
  void clear(Cost step = 1000 * stepCost);
  void push(Cost priority, std::uint32_t tie, State state);
  // noState when the queue is empty.
  State pop();

 private:
  static constexpr std::uint32_t buckets = 4096;
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Node {
    QueueEntry entry;
    std::uint32_t next;
  };

  void findLowest();

  std::vector<std::uint32_t> heads_;
  std::array<std::uint64_t, buckets / 64> filled_{};
  std::vector<Node> nodes_;
  std::uint32_t freeNode_ = none;
  std::uint32_t inBuckets_ = 0;
  // Buckets are numbered without end. The ring starts at `base_`, and `lowest_` is its first with an entry.
  Cost base_ = 0;
  Cost lowest_ = noCost;
  // A step spans 128 to 256 buckets, so the ring holds 16 steps or more.
  int bucketBits_ = 0;
  Heap others_;
};

}  // namespace mazelab
