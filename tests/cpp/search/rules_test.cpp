#include "search/rules.h"

#include <gmock/gmock.h>

#include <deque>
#include <map>
#include <set>

#include "mazelab/load.h"
#include "search/event_log.h"
#include "search/maps.h"

namespace mazelab {
namespace {

// Edges with costs as people write them, and an estimate for each node.
struct SmallGraph {
  struct Edge {
    State from;
    State to;
    double cost;
  };

  State size() const { return static_cast<State>(estimates.size()); }
  void forEachMove(State from, const auto& visit) const {
    for (const Edge& edge : edges) {
      if (edge.from == from) visit(0, edge.to, unit.of(edge.cost));
    }
  }
  Cost estimate(State from) const { return unit.of(estimates[from]); }

  std::vector<Edge> edges;
  std::vector<double> estimates;
  CostUnit unit;
};

double costAcross(const SmallGraph& graph, const Method& method, Observer& observer) {
  const auto space = spaceOf(graph, std::array{0U}, std::array{graph.size() - 1});
  space->unit = graph.unit;
  Scratch scratch;
  return graph.unit.toNumber(finish(method.begin(*space, space->starts, scratch, observer)).cost);
}

TEST(CostUnit, AddsDecimalsExactly) {
  const SmallGraph tenths{
      {{0, 1, 0.1}, {1, 2, 0.1}, {2, 3, 0.1}}, {0, 0, 0, 0}, CostUnit::fitting(std::array{0.1})};
  Observer nobody;
  EXPECT_EQ(costAcross(tenths, Method(Algorithm::dijkstra), nobody), 0.3);
  const CostUnit unit = CostUnit::fitting(std::array{0.25, 3.0}, true);
  EXPECT_DOUBLE_EQ(unit.toNumber(unit.of(3) + CostUnit::diagonalOf(unit.of(0.25))),
                   3 + std::numbers::sqrt2 / 4);
  EXPECT_THROW(CostUnit::fitting(std::array{1.0 / 3}), Error);
}

TEST(Reopening, MendsAnInconsistentEstimateAndIsLogged) {
  const SmallGraph graph{{{0, 1, 1}, {0, 2, 3}, {1, 2, 1}, {2, 3, 3}}, {0, 4, 0, 0}, {1}};
  Method astar(Algorithm::astar);
  Recorder recorder({});
  EXPECT_EQ(costAcross(graph, astar, recorder), 6);
  EXPECT_EQ(std::ranges::count(recorder.rest.events, EventLog::reopen), 0);
  astar.ranking.reopens = true;
  EXPECT_EQ(costAcross(graph, astar, recorder), 5);
  EXPECT_EQ(std::ranges::count(recorder.rest.events, EventLog::reopen), 1);
}

// The fewest steps that collect every key, over explicit states.
double fewestStepsForKeys(const Maze& maze) {
  std::string all;
  for (const std::uint8_t item : maze.items.cells()) {
    if (item >= 'a') all += static_cast<char>(item);
  }
  std::map<std::pair<State, std::set<char>>, int> steps = {{{maze.cells.stateOf(*maze.start), {}}, 0}};
  for (std::deque queue = {steps.begin()->first}; !queue.empty(); queue.pop_front()) {
    const auto [cell, keys] = queue.front();
    if (keys.size() == all.size()) return steps[queue.front()];
    maze.cells.forEachNeighbour(maze.cells.pointOf(cell), [&, keys = keys](Point next, Direction) {
      const auto item = static_cast<char>(maze.items[next]);
      if (maze.cells[next] == Maze::wall || (item >= 'A' && item <= 'Z' && !keys.contains(item + 32))) return;
      std::pair state{maze.cells.stateOf(next), keys};
      if (item >= 'a') state.second.insert(item);
      if (steps.emplace(state, steps[queue.front()] + 1).second) queue.push_back(state);
    });
  }
  return Result::noWay;
}

TEST(KeysAndDoors, EveryExactAlgorithmAgreesWithAPlainSearch) {
  Random random(8);
  int solved = 0;
  for (int round = 0; round < 200; ++round) {
    std::string cells = std::string("@abcABCA######") + std::string(16, '.');
    random.shuffle(cells);
    for (int row = 4; row > 0; --row) cells.insert(6 * row, "\n");
    const MazePuzzle puzzle(static_cast<const Maze&>(*loadPuzzle(cells).puzzle->grid()));
    ASSERT_EQ(puzzle.text(), cells + "\n");
    const double best = fewestStepsForKeys(*puzzle.grid());
    solved += best == Result::noWay ? 0 : 1;
    Searcher searcher(puzzle);
    for (const Algorithm algorithm :
         {Algorithm::bfs, Algorithm::dijkstra, Algorithm::astar, Algorithm::idastar})
      ASSERT_EQ(searcher.solve({.algorithm = algorithm}).cost, best) << cells;
  }
  EXPECT_GT(solved, 40);
}

TEST(Searcher, FillsTheCallersBufferAndSeesEdits) {
  const auto puzzle = loadPuzzle("S.E\n...").puzzle;
  Searcher searcher(*puzzle);
  std::vector<Place> path = {9, 9, 9, 9, 9, 9};
  EXPECT_EQ(searcher.find({}, path), Status::found);
  EXPECT_THAT(path, testing::ElementsAre(0, 1, 2));
  for (const int y : {0, 1}) puzzle->edit(std::array{Puzzle::Change{{1, y}, Maze::wall}});
  EXPECT_EQ(searcher.find({}, path), Status::noWay);
  EXPECT_TRUE(path.empty());
}

}  // namespace
}  // namespace mazelab
