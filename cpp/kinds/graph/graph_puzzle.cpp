#include "kinds/graph/graph_puzzle.h"

#include <cmath>

#include "formats/text/typography.h"
#include "kinds/graph/decimal.h"
#include "search/search_tree.h"

namespace mazelab {
namespace {

// Edges are in columns, which take a fraction of the memory that a record for each would.
struct GraphBoard {
  void forEachField(FieldVisitor visit) {
    visit("nodes", &nodes);
    visit("from", &from);
    visit("to", &to);
    visit("costs", &costs);
    visit("oneWay", &oneWay);
    visit("h", &h);
    visit("positions", &positions);
    visit("start", &start);
    visit("goals", &goals);
  }

  std::vector<std::string> nodes;
  std::vector<double> from;
  std::vector<double> to;
  std::vector<double> costs;
  std::vector<double> oneWay;
  std::vector<double> h;
  std::vector<double> positions;
  std::optional<std::string> start;
  std::vector<std::string> goals;
};

void roundWithin(std::vector<double>& numbers, std::string_view name, double least) {
  for (double& number : numbers) {
    // NOLINTNEXTLINE(readability-simplify-boolean-expr): this form also refuses NaN.
    if (!(number >= least && number <= Graph::greatestNumber))
      fail("bad-board",
           {"a graph's ", name, " must be from ", least, " to ", Graph::greatestNumber, ", not ", number});
    number = roundedToDecimals(number);
  }
}

void requireSizes(const GraphBoard& board) {
  const std::size_t edges = board.from.size();
  if (board.to.size() != edges || board.costs.size() != edges || board.oneWay.size() != edges)
    fail("bad-board", {"a graph's from, to, costs and oneWay must each have one number for each edge"});
  if (!board.h.empty() && board.h.size() != board.nodes.size())
    fail("bad-board", {"a graph's h must be empty, or have one number for each node"});
  if (!board.positions.empty() && board.positions.size() != 2 * board.nodes.size())
    fail("bad-board", {"a graph's positions must be empty, or have x and y for each node"});
}

Node nodeNumbered(double number, const NodeNames& names) {
  if (number >= 0 && number < names.size() && number == std::floor(number)) return static_cast<Node>(number);
  fail("unknown-node",
       {"an edge ends at node ", number, ", and the graph has ", counted(names.size(), "node")});
}

Node nodeNamed(std::string_view name, const NodeNames& names, std::string_view role) {
  Node node = names.find(std::string(name));
  // The graph's own text was read in plain typography.
  if (node == noState) node = names.find(plainTypography(name));
  if (node == noState) fail("unknown-node", {"the ", role, " ", inQuotes(name), " is no node of this graph"});
  return node;
}

CostUnit unitFitting(const Graph& graph) {
  std::vector<double> numbers = graph.h;
  for (const Graph::Edge& edge : graph.edges) numbers.push_back(edge.cost);
  const CostUnit unit = CostUnit::fitting(numbers);
  for (const double number : numbers) {
    if (unit.of(number) >= SearchTree::dearestPath)
      fail("too-large",
           {"a number as large as ", number, " cannot be held exactly beside others with so many decimals"});
  }
  return unit;
}

std::vector<Cost> inUnit(const std::vector<double>& numbers, CostUnit unit) {
  std::vector<Cost> costs(numbers.size());
  std::ranges::transform(numbers, costs.begin(), [&](double number) { return unit.of(number); });
  return costs;
}

}  // namespace

GraphPuzzle::GraphPuzzle(Graph written)
    : graph(std::move(written)),
      unit(unitFitting(graph)),
      arcs(graph, unit, Arcs::Way::forward),
      estimates(inUnit(graph.h, unit)) {}

std::unique_ptr<Puzzle> GraphPuzzle::build(FieldVisitor fill) {
  GraphBoard board;
  board.forEachField(fill);
  requireSizes(board);
  roundWithin(board.costs, "costs", 0);
  roundWithin(board.h, "h", 0);
  roundWithin(board.positions, "positions", -Graph::greatestNumber);
  Graph graph{.h = std::move(board.h), .positions = std::move(board.positions)};
  for (const std::string& name : board.nodes) {
    if (const std::string_view fault = NodeNames::faultOf(name); !fault.empty()) fail("bad-board", {fault});
    const Node next = graph.names.size();
    if (graph.names.add(name) != next) fail("bad-board", {"two nodes are named ", inQuotes(name)});
  }
  for (std::size_t edge = 0; edge < board.from.size(); ++edge) {
    graph.edges.push_back({nodeNumbered(board.from[edge], graph.names),
                           nodeNumbered(board.to[edge], graph.names), board.costs[edge],
                           board.oneWay[edge] != 0});
  }
  if (board.start) graph.start = nodeNamed(*board.start, graph.names, "start");
  for (const std::string& goal : board.goals) graph.goals.push_back(nodeNamed(goal, graph.names, "goal"));
  return std::make_unique<GraphPuzzle>(std::move(graph));
}

void GraphPuzzle::describe(FieldVisitor visit) const {
  GraphBoard board{.nodes = graph.names.all(), .h = graph.h, .positions = graph.positions};
  for (const auto& [from, to, cost, isOneWay] : graph.edges) {
    board.from.push_back(from);
    board.to.push_back(to);
    board.costs.push_back(cost);
    board.oneWay.push_back(isOneWay ? 1 : 0);
  }
  if (graph.start != noState) board.start = graph.names[graph.start];
  for (const Node goal : graph.goals) board.goals.push_back(graph.names[goal]);
  board.forEachField(visit);
}

Node GraphPuzzle::nodeAt(const PlaceName& name, std::string_view role) const {
  return nodeNamed(textIn(name, role), graph.names, role);
}

Node GraphPuzzle::startOf(const Request& request) const {
  if (request.from) return nodeAt(*request.from, "start");
  if (graph.start == noState) fail("no-start", {"this graph has no start"});
  return graph.start;
}

std::vector<Node> GraphPuzzle::goalsOf(const Request& request) const {
  if (request.to) return {nodeAt(*request.to, "goal")};
  if (graph.goals.empty()) fail("no-goal", {"this graph has no goal"});
  return graph.goals;
}

}  // namespace mazelab
