#include "search/shortest_paths.h"

#include "search/graph_search.h"

namespace mazelab {
namespace {

// Notes the states in the order of their costs, up to the last that costs no more than the nearest goal.
class UpToBest final : public Observer {
 public:
  explicit UpToBest(const Space& space) : space_(space) {}

  Order expand(State state, Cost cost, State /*parent*/) override {
    if (cost > best_) return Order::stop;
    states.push_back(state);
    if (!space_.isGoal(state)) return Order::proceed;
    best_ = cost;
    return Order::skip;
  }

  std::vector<State> states;

 private:
  const Space& space_;
  Cost best_ = noCost;
};

// Counts the ways on to a goal that keep to shortest paths and pass no state twice. A move that costs
// something leads to a state whose count is known. Free moves may form cycles, so those are followed one by
// one.
class WaysOnward {
 public:
  WaysOnward(const Space& space, const SearchTree& tree) : known(space.size()), space_(space), tree_(tree) {}

  double from(State here) {
    if (space_.isGoal(here)) return 1;
    double ways = 0;
    trail_.push_back(here);
    space_.forEachMove(here, [&](Move, State next, Cost step) {
      if (!tree_.reached(next) || tree_.costOf(next) != tree_.costOf(here) + step) return;
      ways += step > 0 ? known[next] : afterFreeMove(next);
    });
    trail_.pop_back();
    return ways;
  }

  // The quicker way, where no move is free: only states on a shortest path look at their neighbours.
  double handBack(State here) {
    const double ways = space_.isGoal(here) ? 1 : known[here];
    if (ways == 0) return 0;
    space_.forEachMoveInto(here, [&](Move, State before, Cost step) {
      if (tree_.reached(before) && tree_.costOf(before) + step == tree_.costOf(here)) known[before] += ways;
    });
    return ways;
  }

  std::vector<double> known;

 private:
  double afterFreeMove(State next) {
    constexpr std::size_t longestTrail = 500;
    if (std::ranges::find(trail_, next) != trail_.end()) return 0;
    if (--freeMovesLeft_ == 0 || trail_.size() == longestTrail)
      fail("too-large", {"too many moves cost nothing for the shortest paths to be counted"});
    return from(next);
  }

  const Space& space_;
  const SearchTree& tree_;
  std::vector<State> trail_;
  int freeMovesLeft_ = 5'000'000;
};

}  // namespace

ShortestPaths allShortestPaths(const Space& space, Scratch& scratch) {
  UpToBest expanded(space);
  const Query query{.starts = space.starts, .ranking = byCostAlone, .isExhaustive = true};
  SearchTree& tree = space.emptyTree(scratch);
  finish(GraphSearch<Space, BestFirst, Observer>(space, query, tree, BestFirst(scratch, query, space.unit),
                                                 expanded));

  // Ways onward to a goal, counted from the farthest states back to the starts.
  ShortestPaths paths;
  WaysOnward ways(space, tree);
  for (std::size_t index = expanded.states.size(); index-- > 0;) {
    const State here = expanded.states[index];
    ways.known[here] = space.hasEqualCosts && space.hasPredecessors ? ways.handBack(here) : ways.from(here);
    if (ways.known[here] > 0) paths.states.push_back(here);
  }
  for (const State start : space.starts) paths.count += ways.known[start];
  return paths;
}

}  // namespace mazelab
