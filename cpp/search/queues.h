#pragma once

#include <bit>

#include "search/cost_unit.h"
#include "search/scratch.h"

// The queues that make a graph search into one algorithm or another. Each says which ways it wants, and gives
// its states back in its own order, with noState at the end.
namespace mazelab {

// Breadth-first: finds the fewest moves, which is the least cost only where all moves cost the same.
class OldestFirst {
 public:
  explicit OldestFirst(Scratch& scratch) : layer_(scratch.waiting), nextLayer_(scratch.waitingNext) {
    layer_.clear();
    nextLayer_.clear();
  }

  static bool usesEstimate() { return false; }
  static bool wants(const SearchTree& tree, State state, Cost /*cost*/) { return !tree.reached(state); }
  void push(State state, Cost /*cost*/, Cost /*estimate*/) { nextLayer_.push_back(state); }
  State pop() {
    if (taken_ == layer_.size()) {
      layer_.swap(nextLayer_);
      nextLayer_.clear();
      taken_ = 0;
    }
    return layer_.empty() ? noState : layer_[taken_++];
  }

 private:
  std::vector<State>& layer_;
  std::vector<State>& nextLayer_;
  std::size_t taken_ = 0;
};

// Depth-first: finds a way where there is one, seldom the best.
class NewestFirst {
 public:
  explicit NewestFirst(Scratch& scratch) : stack_(scratch.waiting) { stack_.clear(); }

  static bool usesEstimate() { return false; }
  static bool wants(const SearchTree& tree, State state, Cost /*cost*/) { return !tree.closed(state); }
  void push(State state, Cost /*cost*/, Cost /*estimate*/) { stack_.push_back(state); }
  State pop() {
    if (stack_.empty()) return noState;
    const State last = stack_.back();
    stack_.pop_back();
    return last;
  }

 private:
  std::vector<State>& stack_;
};

// Dijkstra, A*, weighted A* and greedy search, which differ only in their ranking. With a consistent estimate
// A* never needs to reopen a state, and weighted A* keeps its bound without.
class BestFirst {
 public:
  BestFirst(Scratch& scratch, const Query& query, CostUnit unit)
      : frontier_(scratch.frontier),
        ranking_(query.ranking),
        tiesByEstimate_(ranking_.tieBreak == TieBreak::nearestGoal && usesEstimate()),
        tieShift_(std::max(0, static_cast<int>(std::bit_width(unit.one)) - 7)) {
    frontier_.clear(Ranking::whole * unit.one);
  }

  bool usesEstimate() const { return ranking_.estimateWeight > 0; }
  bool wants(const SearchTree& tree, State state, Cost cost) const {
    return tree.improves(state, cost) || (ranking_.reopens && cost < tree.costOf(state));
  }
  void push(State state, Cost cost, Cost estimate) {
    frontier_.push(ranking_.costWeight * cost + ranking_.estimateWeight * estimate, tieOf(state, estimate),
                   state);
  }
  State pop() { return frontier_.pop(); }

 private:
  std::uint32_t tieOf(State state, Cost estimate) {
    if (tiesByEstimate_) return static_cast<std::uint32_t>(estimate >> tieShift_);
    if (ranking_.alphabet != nullptr) return ranking_.alphabet[state];
    return ranking_.tieBreak == TieBreak::oldest ? pushed_++ : ~pushed_++;
  }

  Frontier& frontier_;
  Ranking ranking_;
  bool tiesByEstimate_;
  // A tie has 32 bits, and tells estimates apart to about a hundredth.
  int tieShift_;
  std::uint32_t pushed_ = 0;
};

}  // namespace mazelab
