#include "kinds/graph/reading/dot.h"

#include "kinds/graph/decimal.h"
#include "kinds/graph/reading/graph_lines.h"

namespace mazelab {
namespace {

using Statement = DotGraph::Statement;

// Empty where the statement has none.
std::string_view attribute(const Statement& statement, std::string_view name) {
  std::string_view value;
  for (const DotGraph::Attribute& given : statement.attributes) {
    if (given.name == name) value = trimmed(given.value.text);
  }
  return value;
}

TextPlace placeOf(const DotGraph& dot, const char* byte) {
  const auto holds = [&](TextAt text) {
    return !std::less()(byte, text.text.data()) && !std::less()(text.text.data() + text.text.size(), byte);
  };
  for (const Statement& statement : dot.statements) {
    for (const TextAt& node : statement.nodes) {
      if (holds(node)) return node.place;
    }
    for (const DotGraph::Attribute& given : statement.attributes) {
      if (holds(given.value)) return given.value.place;
    }
  }
  return {};
}

// A drawing shows its costs as labels, and may use `weight` and `len` only to steer its layout.
std::string_view costOf(const Statement& edge) {
  if (const std::string_view cost = attribute(edge, "cost"); !cost.empty()) return cost;
  std::string_view label = attribute(edge, "label");
  if (const std::string_view first = takeUntil(label, " "); decimalIn(first)) return first;
  const std::string_view weight = attribute(edge, "weight");
  return weight.empty() ? attribute(edge, "len") : weight;
}

// Its own attribute, or as in label="A\nh=3".
std::string_view estimateOf(const Statement& node) {
  if (const std::string_view h = attribute(node, "h"); !h.empty()) return h;
  for (const std::string_view name : {"xlabel", "label"}) {
    const std::string_view label = attribute(node, name);
    const std::size_t at = std::min(label.find("h="), label.find("h ="));
    if (at == label.npos || (at > 0 && isLetter(label[at - 1]) && !label.substr(0, at).ends_with("\\n")))
      continue;
    std::string_view rest = trimmed(label.substr(at + 1), " =");
    if (const std::string_view h = takeUntil(rest, " ,)\\\n"); decimalIn(h)) return h;
  }
  return {};
}

void readEnds(const Statement& graph, GraphDraft& draft) {
  for (const auto& [name, value] : graph.attributes) {
    if (isStartWord(name)) draft.setStart(value.text);
    if (isListed(name, "goal,goals,end")) Setting{Setting::Sort::goal, {}, value.text}.applyTo(draft);
  }
}

void readNode(const Statement& node, GraphDraft& draft) {
  const std::string_view name = trimmed(node.nodes[0].text);
  draft.addNode(name);
  if (const std::string_view h = estimateOf(node); !h.empty()) draft.setEstimate(name, h);
  if (attribute(node, "start") == "true") draft.setStart(name);
  if (attribute(node, "goal") == "true" || attribute(node, "shape") == "doublecircle") draft.addGoal(name);
  std::string_view position = trimmed(attribute(node, "pos"), "!");
  if (position.empty()) return;
  const std::string_view x = trimmed(takeUntil(position, ","));
  draft.setPosition(name, x, trimmed(takeUntil(position, ",")), true);
}

void readEdge(const Statement& edge, bool isDirected, GraphDraft& draft) {
  const std::string_view way = attribute(edge, "dir");
  const std::size_t from = way == "back" ? 1 : 0;
  draft.addEdge(trimmed(edge.nodes[from].text), trimmed(edge.nodes[1 - from].text), costOf(edge),
                way.empty() ? isDirected : isListed(way, "forward,back"));
}

}  // namespace

Graph readDot(const DotGraph& dot, ReadContext& context) {
  GraphDraft draft(context, "dot", [&](const char* byte) { return placeOf(dot, byte); });
  for (const Statement& statement : dot.statements) {
    if (statement.nodes.empty()) readEnds(statement, draft);
    if (statement.nodes.size() == 1) readNode(statement, draft);
    if (statement.nodes.size() == 2) readEdge(statement, dot.isDirected, draft);
  }
  return draft.finish();
}

}  // namespace mazelab
