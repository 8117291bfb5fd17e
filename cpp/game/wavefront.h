#pragma once

#include <bit>

#include "base/job.h"
#include "game/layer.h"
#include "search/heap.h"

namespace mazelab::game {

// Dijkstra's search from some cells over the whole map: it lowers each cell's label to its cost from the
// nearest of them. The queue is buckets as wide as the cheapest step. No cell can improve another in its
// bucket, so they need no order (Dinitz, 1978). What lies beyond the last bucket waits in a heap.
//
// `Labels` has `at(cell)` and `step(cell, next, isDiagonal)`, which may be asked of a margin as a Padded may;
// and `noteWay(cell, direction)`, which is told the direction from which a cell was improved.
template <class Label>
class Wavefront {
 public:
  explicit Wavefront(double cheapestStep) : bucketsPerUnit_(1 / cheapestStep) {}

  // Before `spread`, with the cell's present label.
  void add(State cell, Label label) { later_.push({std::bit_cast<Cost>(static_cast<double>(label)), cell}); }

  template <class Labels>
  Job spread(const Layer& layer, Labels labels) {
    const std::uint8_t* const exits = layer.exits().cells().data();
    while (!later_.empty()) {
      refill();
      for (std::size_t bucket = 0; bucket <= lastFilled_; ++bucket) {
        for (std::size_t done = 0; done < buckets_[bucket].size();) {
          const std::size_t count = std::min<std::size_t>(buckets_[bucket].size() - done, 256);
          if (layer.moves() == Moves::four) {
            expand<straightDirections>(layer, exits, labels, bucket, done, count);
          } else {
            expand<8>(layer, exits, labels, bucket, done, count);
          }
          done += count;
          co_yield static_cast<Work>(1 + count / 4);
        }
        if (!buckets_[bucket].empty()) spares_.emplace_back(std::move(buckets_[bucket])).clear();
      }
    }
  }

 private:
  static constexpr std::size_t bucketCount = 1024;

  struct Entry {
    Label label;
    State cell;
  };

  double offsetOf(double label) const { return (label - base_) * bucketsPerUnit_; }

  void push(State cell, Label label) {
    const double offset = offsetOf(label);
    if (offset >= bucketCount) return add(cell, label);
    const auto bucket = static_cast<std::size_t>(static_cast<int>(offset));
    if (buckets_[bucket].empty()) openBucket(bucket);
    buckets_[bucket].push_back({label, cell});
  }

  [[gnu::noinline]] void openBucket(std::size_t bucket) {
    lastFilled_ = std::max(lastFilled_, bucket);
    if (spares_.empty()) return;
    buckets_[bucket] = std::move(spares_.back());
    spares_.pop_back();
  }

  void refill() {
    const auto firstLater = [&] { return std::bit_cast<double>(later_.top().priority); };
    base_ = firstLater();
    lastFilled_ = 0;
    for (; !later_.empty() && offsetOf(firstLater()) < bucketCount; later_.pop()) {
      push(later_.top().state(), static_cast<Label>(firstLater()));
    }
  }

  template <int directions, class Labels>
  void expand(const Layer& layer, const std::uint8_t* exits, Labels labels, std::size_t bucket,
              std::size_t first, std::size_t count) {
    const std::array<int, 8> strides = stridesOf(layer.extent());
    for (std::size_t index = first; index < first + count; ++index) {
      const Entry entry = buckets_[bucket][index];
      const auto cell = static_cast<int>(entry.cell);
      if (labels.at(cell) != entry.label) continue;
      std::array<Label, directions> offered;
      // All neighbours are compared without a branch, as nothing predicts which will improve.
      unsigned improved = 0;
#pragma GCC unroll 8
      for (Direction direction = 0; direction < directions; ++direction) {
        const int next = cell + strides[direction];
        offered[direction] = entry.label + labels.step(cell, next, direction >= straightDirections);
        improved |= static_cast<unsigned>(offered[direction] < labels.at(next)) << direction;
      }
      for (improved &= exits[cell]; improved != 0; improved &= improved - 1) {
        const Direction direction = std::countr_zero(improved);
        const int next = cell + strides[direction];
        labels.at(next) = offered[direction];
        labels.noteWay(next, opposite(direction));
        push(next, offered[direction]);
      }
    }
  }

  double bucketsPerUnit_;
  // The label at which the first bucket begins.
  double base_ = 0;
  std::vector<std::vector<Entry>> buckets_ = std::vector<std::vector<Entry>>(bucketCount);
  // The memory of emptied buckets, which is still in the cache.
  std::vector<std::vector<Entry>> spares_;
  std::size_t lastFilled_ = 0;
  // By the bits of their labels as doubles, which rank as the labels do.
  Heap later_;
};

}  // namespace mazelab::game
