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

}  // namespace

ShortestPaths allShortestPaths(const Space& space, Scratch& scratch) {
  UpToBest expanded(space);
  const Query query{.starts = space.starts, .ranking = byCostAlone, .isExhaustive = true};
  SearchTree& tree = space.emptyTree(scratch);
  finish(GraphSearch<Space, BestFirst, Observer>(space, query, tree, BestFirst(scratch, query, space.unit),
                                                 expanded));

  // Ways onward to a goal, counted from the farthest states back to the starts.
  ShortestPaths paths;
  std::vector<double> ways(space.size());
  for (std::size_t index = expanded.states.size(); index-- > 0;) {
    const State here = expanded.states[index];
    if (space.isGoal(here)) {
      ways[here] = 1;
    } else {
      space.forEachMove(here, [&](Move, State next, Cost step) {
        if (ways[next] > 0 && tree.costOf(next) == tree.costOf(here) + step) ways[here] += ways[next];
      });
    }
    if (ways[here] > 0) paths.states.push_back(here);
  }
  for (const State start : space.starts) paths.count += ways[start];
  return paths;
}

}  // namespace mazelab
