#pragma once

#include "base/error.h"
#include "search/observer.h"
#include "search/queues.h"

namespace mazelab {

// Take a state from the queue; stop if it is a goal; else queue its neighbours. `Problem` is a Space, or
// rules with the same three functions, which then compile into the loop.
template <class Problem, class Queue, std::derived_from<Observer> Watcher>
class GraphSearch final : public Search {
 public:
  GraphSearch(const Problem& problem, const Query& query, SearchTree& emptyTree, Queue queue,
              Watcher& observer)
      : problem_(problem),
        tree_(emptyTree),
        queue_(queue),
        observer_(observer),
        hasGoals_(!query.isExhaustive) {
    for (const State start : query.starts) reach(start, 0, noState);
  }

  void advance(std::uint64_t expansions) override {
    while (expansions > 0) {
      const State here = queue_.pop();
      if (here == noState) return end(Status::noWay);
      // A state that was queued twice leaves a stale entry behind.
      if (tree_.closed(here)) continue;
      tree_.close(here);
      outcome.peakFrontier = std::max(outcome.peakFrontier, frontier_--);
      const Cost cost = tree_.costOf(here);
      if (cost > SearchTree::dearestPath)
        fail("too-large", {"the costs add up to more than can be held exactly"});
      const Order order = observer_.expand(here, cost, tree_.parentOf(here));
      if (order == Order::stop) return end(Status::stopped);
      if (order == Order::skip) continue;
      ++outcome.expanded;
      --expansions;
      if (hasGoals_ && problem_.isGoal(here)) return tree_.finishAt(here, outcome);
      problem_.forEachMove(here, [&](Move, State next, Cost step) { reach(next, cost + step, here); });
    }
  }

 private:
  [[gnu::always_inline]] void reach(State state, Cost cost, State parent) {
    if (!queue_.wants(tree_, state, cost)) return;
    const bool reopens = tree_.closed(state);
    frontier_ += static_cast<std::uint32_t>(reopens || !tree_.reached(state));
    tree_.open(state, cost, parent);
    const Cost estimate = queue_.usesEstimate() ? problem_.estimate(state) : 0;
    queue_.push(state, cost, estimate);
    reopens ? observer_.reopen(state, cost, estimate, parent)
            : observer_.reach(state, cost, estimate, parent);
  }
  void end(Status status) { outcome.status = status; }

  const Problem& problem_;
  SearchTree& tree_;
  Queue queue_;
  Watcher& observer_;
  bool hasGoals_;
  std::uint32_t frontier_ = 0;
};

// Runs a search to its end.
Outcome finish(std::derived_from<Search> auto search) {
  search.advance(Search::unlimited);
  return std::move(search.outcome);
}

}  // namespace mazelab
