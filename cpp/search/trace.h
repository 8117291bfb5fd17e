#pragma once

#include <vector>

#include "base/value.h"
#include "search/observer.h"

namespace mazelab {

// A search, recorded so that its picture at any step is a comparison for each state. Step t is the moment
// after t expansions; sources are reached at step 0.
struct Trace {
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  // The state that step t expanded is order[t - 1].
  std::vector<State> order;

  // For each state. The cost and the parent are the last that it had.
  std::vector<std::uint32_t> reachedAt;
  std::vector<std::uint32_t> expandedAt;
  std::vector<State> parent;
  std::vector<float> cost;
  // These three stay empty in a search that has no use for them.
  std::vector<float> estimate;
  std::vector<std::uint8_t> backward;
  std::vector<std::uint32_t> lastRevision;

  // Costs and parents that were replaced, each held until the step in `until`. They are chained from
  // lastRevision through `earlier`, newest first, to `never`.
  struct Revisions {
    std::vector<std::uint32_t> until;
    std::vector<State> parent;
    std::vector<float> cost;
    std::vector<std::uint32_t> earlier;
  } revisions;

  // Where a search starts afresh: the steps made before each round, and its bound or -1.
  std::vector<std::uint32_t> roundStarts;
  std::vector<float> roundBounds;
};

Value toValue(Trace trace);

class Recorder : public Observer {
 public:
  explicit Recorder(State size);

  void reach(State state, Cost cost, Cost estimate, State parent) override;
  Verdict expand(State state, Cost cost, State parent) override;
  void face(bool backward) override;
  bool beginRound(Cost bound) override;

  Trace trace;

 private:
  std::uint32_t step() const { return static_cast<std::uint32_t>(trace.order.size()); }
  bool heldByOtherHalf(State state) const;
  void label(State state, Cost cost, State parent);

  bool backward_ = false;
};

// Lets a search run to a step, then notes the states at the head of its queue.
class QueuePeek final : public Observer {
 public:
  QueuePeek(std::uint64_t step, std::size_t count) : stepsLeft_(step), count_(count) {}

  Verdict expand(State state, Cost cost, State parent) override;
  bool beginRound(Cost /*bound*/) override { return head.empty(); }

  std::vector<State> head;

 private:
  std::uint64_t stepsLeft_;
  std::size_t count_;
};

}  // namespace mazelab
