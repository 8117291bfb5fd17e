#include "model/searched_graph.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace mazelab {
namespace {

class MoveCollector final : public Observer {
 public:
  void enter(const Space& space) override { space_ = &space; }
  void face(bool backward) override { isBackward_ = backward; }
  void reach(State state, Cost /*cost*/, Cost /*estimate*/, State /*parent*/) override { moves[state]; }

  Order expand(State state, Cost /*cost*/, State /*parent*/) override {
    auto& own = moves[state];
    own.clear();
    const auto add = [&](Move, State next, Cost step) {
      own.emplace_back(next, step);
      moves[next];
    };
    isBackward_ ? space_->forEachMoveInto(state, add) : space_->forEachMove(state, add);
    if (moves.size() > SearchedGraph::mostNodes)
      fail("too-large", {"a search of more than 20,000 states is too large to write into a program"});
    return Order::proceed;
  }

  std::map<State, std::vector<std::pair<State, Cost>>> moves;

 private:
  const Space* space_ = nullptr;
  bool isBackward_ = false;
};

void useCoarsestUnit(SearchedGraph& graph) {
  Cost divisor = graph.one;
  for (const SearchedGraph::Node& node : graph.nodes) {
    divisor = std::gcd(divisor, node.estimate);
    for (const auto& move : node.moves) divisor = std::gcd(divisor, move.second);
  }
  graph.one /= divisor;
  for (SearchedGraph::Node& node : graph.nodes) {
    node.estimate /= divisor;
    for (auto& move : node.moves) move.second /= divisor;
  }
}

}  // namespace

SearchedGraph searchedGraph(Searcher& searcher, const Request& request) {
  Solver& solver = searcher.solver();
  const Solver::Plan plan = solver.plan(request);
  if (plan.method.takesStartsInTurn)
    fail("not-applicable", {"the program is one search, and this strategy makes one from each start"});
  const Space& space = *plan.space;
  MoveCollector collector;
  finish(plan.method.begin(space, space.starts, solver.scratch, collector));

  std::vector<State> states;
  states.reserve(collector.moves.size());
  for (const auto& [state, moves] : collector.moves) states.push_back(state);
  if (const std::uint32_t* alphabet = plan.method.ranking.alphabet)
    std::ranges::sort(states, {}, [alphabet](State state) { return alphabet[state]; });
  std::map<State, std::size_t> numbers;
  for (const State state : states) numbers.emplace(state, numbers.size());
  SearchedGraph graph{.one = space.unit.one};
  for (const State state : states) {
    const std::string detail = space.describe(state);
    SearchedGraph::Node node{
        .name = solver.nameOf(space.placeOf(state)) + (detail.empty() ? "" : " ") + detail,
        .estimate = plan.method.usesEstimate() ? space.estimate(state) : 0,
        .isGoal = space.isGoal(state)};
    for (const auto& [next, cost] : collector.moves[state]) node.moves.emplace_back(numbers[next], cost);
    graph.nodes.push_back(std::move(node));
  }
  for (const State start : space.starts) graph.starts.push_back(numbers[start]);
  useCoarsestUnit(graph);
  return graph;
}

}  // namespace mazelab
