#include "edge/graphs.h"

namespace mazelab {
namespace {

TextAt toTextAt(const Value& literal) {
  constexpr int farthest = 1 << 30;
  return {
      literal.text("text").value_or(""),
      {literal.integer("line", 0, farthest).value_or(0), literal.integer("column", 0, farthest).value_or(0)}};
}

}  // namespace

DotGraph toDotGraph(const Value& data) {
  DotGraph dot{.isDirected = data.flag("directed").value_or(false)};
  for (const Value& given : data["statements"].items()) {
    DotGraph::Statement& statement = dot.statements.emplace_back();
    for (const Value& node : given["nodes"].items()) statement.nodes.push_back(toTextAt(node));
    for (const Value& attribute : given["attributes"].items())
      statement.attributes.push_back({attribute.text("name").value_or(""), toTextAt(attribute)});
  }
  return dot;
}

Value toValue(const EstimateFaults& faults, const GraphPuzzle& puzzle) {
  const Graph& graph = puzzle.graph;
  Value list = Value::list();
  for (const EstimateFaults::TooHigh& fault : faults.tooHigh) {
    Value record;
    record.set("kind", "inadmissible").set("node", graph.names[fault.node]).set("state", fault.node);
    record.set("h", graph.h[fault.node]).set("cost", puzzle.unit.toNumber(fault.leastCost));
    list.push(std::move(record.set("reason", explain(puzzle, fault))));
  }
  for (const EstimateFaults::TooSteep& fault : faults.tooSteep) {
    const Arc& arc = fault.arc;
    Value record;
    record.set("kind", "inconsistent").set("from", graph.names[fault.from]).set("to", graph.names[arc.to]);
    record.set("edge", arc.edge).set("cost", graph.edges[arc.edge].cost);
    record.set("drop", puzzle.unit.toNumber(puzzle.estimates[fault.from] - puzzle.estimates[arc.to]));
    list.push(std::move(record.set("reason", explain(puzzle, fault))));
  }
  Value verdict;
  verdict.set("admissible", faults.isAdmissible())
      .set("consistent", faults.isConsistent())
      .set("faults", std::move(list));
  return verdict;
}

}  // namespace mazelab
