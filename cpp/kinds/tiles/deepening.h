#pragma once

#include <utility>

#include "kinds/tiles/tile_space.h"

namespace mazelab {

// Korf's IDA*: depth-first rounds under a rising bound on g + h. It remembers only its path, and never undoes
// the latest slide. A position is numbered only for an observer.
template <class Bound>
class Deepening final : public Search {
 public:
  Deepening(const TileSpace& space, const Bound& estimator, const Query& query, Observer* observer)
      : space_(space), tray_(space.tray), estimator_(estimator), observer_(observer), budget_(query.budget) {
    if (query.starts.empty()) return;
    const Position start = space.states[query.starts[0]];
    const auto memo = estimator.of(start);
    root_ = {start,       memo, estimator.value(memo), 0, static_cast<std::int8_t>(Tray::blankIn(start)),
             Tray::noCell};
    if (tray_.whyUnsolvable(start).empty()) nextBound_ = root_.estimate;
  }

  void advance(std::uint64_t expansions) override {
    while (expansions > 0 && outcome.status == Status::running) {
      if (waiting_ == 0) {
        beginRound();
        continue;
      }
      outcome.peakFrontier = std::max(outcome.peakFrontier, waiting_);
      const Visit here = stack_[--waiting_];
      path_[here.depth] = here.position;
      const Order order = outcome.expanded == budget_ ? Order::stop
                          : observer_ == nullptr      ? Order::proceed
                                                      : announce(here);
      if (order == Order::stop) outcome.status = Status::stopped;
      if (order != Order::proceed) continue;
      ++outcome.expanded;
      --expansions;
      here.position == tray_.target ? finishAt(here) : expand(here);
    }
  }

 private:
  // No position of 4×4 needs more than 80 slides to the usual target, and any other is a few slides from one
  // like it.
  static constexpr int deepest = 96;
  static constexpr int noBound = deepest;

  struct Visit {
    Position position;
    typename Bound::Memo memo;
    int estimate;
    std::uint8_t depth;
    std::int8_t blank;
    std::int8_t blankBefore;
  };

  void beginRound() {
    bound_ = std::exchange(nextBound_, noBound);
    if (bound_ == noBound) {
      outcome.status = Status::noWay;
    } else if (observer_ != nullptr && !observer_->beginRound(bound_ * stepCost)) {
      outcome.status = Status::stopped;
    } else {
      reach(root_);
    }
  }

  // All the estimates are looked up before any is tested, so that the waits for a large table overlap.
  void expand(const Visit& here) {
    std::array<Visit, straightDirections> children;
    int count = 0;
    for (Direction direction = 0; direction < straightDirections; ++direction) {
      const int cell = tray_.beside(here.blank, direction);
      if (cell == Tray::noCell || cell == here.blankBefore) continue;
      const Position next = afterSlide(here.position, cell, here.blank);
      const auto memo = estimator_.after(here.memo, {tileAt(here.position, cell), cell, here.blank}, next);
      children[count++] = {next,
                           memo,
                           estimator_.value(memo),
                           static_cast<std::uint8_t>(here.depth + 1),
                           static_cast<std::int8_t>(cell),
                           here.blank};
    }
    for (int child = 0; child < count; ++child) reach(children[child]);
  }

  [[gnu::always_inline]] void reach(const Visit& next) {
    if (next.depth + next.estimate <= bound_) {
      stack_[waiting_++] = next;
    } else {
      nextBound_ = std::min(nextBound_, next.depth + next.estimate);
    }
    if (observer_ != nullptr)
      observer_->reach(space_.states.numberOf(next.position), next.depth * stepCost, next.estimate * stepCost,
                       parentOf(next));
  }

  State parentOf(const Visit& visit) const {
    return visit.depth == 0 ? noState : space_.states.numberOf(path_[visit.depth - 1]);
  }

  Order announce(const Visit& here) const {
    return observer_->expand(space_.states.numberOf(here.position), here.depth * stepCost, parentOf(here));
  }

  void finishAt(const Visit& goal) {
    outcome.status = Status::found;
    outcome.cost = goal.depth * stepCost;
    for (int depth = 0; depth <= goal.depth; ++depth)
      outcome.path.push_back(space_.states.numberOf(path_[depth]));
  }

  const TileSpace& space_;
  const Tray& tray_;
  const Bound& estimator_;
  Observer* observer_;
  std::uint64_t budget_;
  Visit root_{};
  int bound_ = 0;
  int nextBound_ = noBound;
  std::uint32_t waiting_ = 0;
  std::array<Visit, 3 * deepest + 1> stack_{};
  std::array<Position, deepest> path_{};
};

}  // namespace mazelab
